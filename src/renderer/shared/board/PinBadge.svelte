<script lang="ts">
  import type { Pin as PinKind } from '../../../core/game/clue'
  import Pin from './Pin.svelte'

  const { pin }: { pin: PinKind } = $props()
</script>

<!-- A pin stuck into the corner of a tile or a key. -->
<span><Pin {pin} /></span>

<style>
  span {
    --pin: max(0.55rem, var(--size) * 0.3);
    position: absolute;
    right: calc(var(--pin) * -0.25);
    bottom: calc(var(--pin) * -0.25);
    padding: calc(var(--pin) * 0.16);
    border-radius: 50%;
    background: var(--plate);
    box-shadow: 0 0.04rem 0.1rem rgb(0 0 0 / 0.55);
    forced-color-adjust: none;
  }
</style>
