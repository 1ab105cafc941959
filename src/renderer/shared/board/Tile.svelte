<script lang="ts">
  import type { Pin } from '../../../core/game/clue'
  import type { SymbolKind } from '../../../core/game/rules'
  import Peg from './Peg.svelte'
  import PinBadge from './PinBadge.svelte'

  interface Props {
    symbols: SymbolKind
    /** Without one, the tile is an empty hollow. */
    symbol?: string | null
    /** For a whole number, in higher/lower. */
    wide?: boolean
    /** The pin that this field earned; null for none. */
    pin?: Pin | null
  }

  const { symbols, symbol, wide = false, pin }: Props = $props()
</script>

<!-- Only a picture: what holds it gives the name. Its size is --size. -->
<span
  class={[
    'tile',
    symbols,
    pin !== undefined && `earned-${pin ?? 'none'}`,
    { wide, hollow: !symbol, raised: symbol && symbols !== 'colours' },
  ]}
  aria-hidden="true"
>
  {#if symbol && symbols === 'colours'}<Peg {symbol} />{:else}{symbol}{/if}{#if pin}<PinBadge
      {pin}
    />{/if}
</span>

<style>
  .tile {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--tile-width, var(--size));
    height: var(--size);
    border-radius: 0.32em;
    font-size: calc(var(--size) * 0.62);
    font-weight: 750;
    line-height: 1;
  }

  .colours {
    border-radius: 50%;
  }

  .wide {
    width: calc(var(--place, var(--size)) * 3);
  }

  .raised {
    padding-bottom: 0.08em;
    border: 1px solid var(--outline);
    background: var(--tile);
    color: var(--on-tile);
    box-shadow:
      inset 0 -0.13em 0 var(--tile-edge),
      0 0.05em 0.12em rgb(0 0 0 / 0.35);
  }

  .hollow {
    background: var(--hollow);
    box-shadow: inset 0 0.07em 0.12em rgb(0 0 0 / 0.2);
  }

  @media (forced-colors: active) {
    .hollow {
      border: 1px dotted GrayText;
    }
  }

  .colours:is(.earned-black, .earned-white) {
    padding: 0.24em;
    border-radius: 0.32em;
    background: var(--tile);
    box-shadow: inset 0 -0.1em 0 var(--tile-edge);
  }

  .colours.earned-none {
    padding: 0.3em;
  }

  .raised.earned-none {
    border-style: dotted;
    background: var(--hollow);
    color: inherit;
    font-weight: 550;
    box-shadow: none;
  }
</style>
