<script lang="ts">
  import type { Pin } from '../../../core/game/clue'

  const { pin }: { pin: Pin } = $props()
</script>

<!-- A black pin is round and a white one a diamond, so they differ in more than shade. -->
<span class={pin} aria-hidden="true"></span>

<style>
  span {
    display: block;
    flex: none;
    width: var(--pin);
    height: var(--pin);
    forced-color-adjust: none;
  }

  .black {
    border-radius: 50%;
    background: radial-gradient(circle at 34% 28%, var(--pin-shine), #0d0c0b 52%);
    box-shadow: 0 0.06rem 0.1rem rgb(0 0 0 / 0.5);
  }

  .white {
    border: max(1px, var(--pin) * 0.08) solid #2a2118;
    border-radius: 18%;
    background: #ffffff;
    rotate: 45deg;
    scale: 0.88;
  }
</style>
