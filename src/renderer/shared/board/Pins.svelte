<script lang="ts">
  import type { Pin as PinKind, Pins } from '../../../core/game/clue'
  import Pin from './Pin.svelte'

  interface Props {
    holes: number
    pins?: Pins
    /** The pins drop in one by one. */
    drop?: boolean
    /** The pins that the coach points to. */
    lit?: PinKind
  }

  const { holes, pins = { black: 0, white: 0 }, drop = false, lit }: Props = $props()

  function pinAt(index: number): PinKind | undefined {
    if (index < pins.black) return 'black'
    return index < pins.black + pins.white ? 'white' : undefined
  }
</script>

<span class={['plate', { drop }]} style:--across={holes > 3 ? Math.ceil(holes / 2) : holes}>
  {#each { length: holes }, index}
    {const pin = $derived(pinAt(index))}
    <span class={['hole', { lit: pin && pin === lit }]} style:--order={index}>
      {#if pin}<Pin {pin} />{/if}
    </span>
  {/each}
</span>

<style>
  .plate {
    --pin: var(--line-pin, calc(var(--size) * 0.38));
    display: inline-grid;
    flex: none;
    grid-template-columns: repeat(var(--line-holes, var(--across)), var(--pin));
    gap: calc(var(--pin) * 0.15);
    padding: calc(var(--pin) * 0.2);
    border-radius: calc(var(--pin) * 0.55);
    background: var(--plate);
    box-shadow: inset 0 0.06rem 0.12rem rgb(0 0 0 / 0.3);
    forced-color-adjust: none;
  }

  /* An empty hole is a faint ring, which nobody takes for a pin of either kind. */
  .hole {
    height: var(--pin);
    background: radial-gradient(
      closest-side,
      transparent 26%,
      var(--hole) 34% 48%,
      transparent 58%
    );
  }

  .lit {
    border-radius: 50%;
    background: #ffffff;
    box-shadow:
      0 0 0 calc(var(--pin) * 0.14) #ffffff,
      0 0 0 calc(var(--pin) * 0.26) var(--on-gold);
  }

  /* In step with the pins' tones. */
  .drop .hole > :global(*) {
    animation: drop 140ms calc(var(--order) * 140ms) ease-in backwards;
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -0.5rem;
      scale: 1.7;
    }
  }
</style>
