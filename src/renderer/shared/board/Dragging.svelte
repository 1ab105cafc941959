<script lang="ts">
  import type { SymbolKind } from '../../../core/game/rules'
  import { focusBoard } from '../focus'
  import Tile from './Tile.svelte'

  interface Props {
    symbols: SymbolKind
    onput: (symbol: string, field: number) => void
    onswap: (from: number, to: number) => void
    onremove: (field: number) => void
  }

  interface Piece {
    pointer: number
    symbol: string
    source: HTMLElement
    /** Its field, if it comes from the row in play. */
    from?: number
    grabbed: DOMPoint
    /** Where the fields of the row in play are. */
    fields: DOMRect[]
  }

  const { symbols, onput, onswap, onremove }: Props = $props()
  /** In pixels. Less than this is a click with an unsteady hand. */
  const SLACK = 6

  let piece = $state.raw<Piece>()
  let at = $state.raw<DOMPoint>()
  const target = $derived(piece && at && fieldNear(piece.fields, at))

  /** The nearest field, if the point is less than a field's width away from its centre. */
  function fieldNear(fields: DOMRect[], { x, y }: DOMPoint): number | undefined {
    const distances = fields.map(
      ({ left, top, width, height }) =>
        Math.hypot(left + width / 2 - x, top + height / 2 - y) / width,
    )
    const least = Math.min(...distances)
    return least < 1 ? distances.indexOf(least) : undefined
  }

  function grab({ target, button, isPrimary, pointerId, x, y }: PointerEvent): void {
    if (button !== 0 || !isPrimary || !(target instanceof Element)) return
    const source = target.closest<HTMLElement>('main [data-symbol]')
    const slots = [...document.querySelectorAll<HTMLElement>('main [data-slot]')]
    if (!source?.dataset.symbol || slots.length === 0) return
    piece = {
      pointer: pointerId,
      symbol: source.dataset.symbol,
      source,
      from: slots.includes(source) ? slots.indexOf(source) : undefined,
      grabbed: new DOMPoint(x, y),
      fields: slots.map((slot) => slot.getBoundingClientRect()),
    }
  }

  function move({ pointerId, buttons, x, y }: PointerEvent): void {
    if (piece?.pointer !== pointerId) return
    // Another button has joined in, or the release went to a menu and never came here.
    if (buttons !== 1) return letGo()
    if (!at && Math.hypot(x - piece.grabbed.x, y - piece.grabbed.y) < SLACK) return
    at = new DOMPoint(x, y)
    piece.source.toggleAttribute('data-lifted', true)
  }

  function drop({ pointerId }: PointerEvent): void {
    if (piece?.pointer !== pointerId) return
    if (at) {
      const { symbol, from } = piece
      if (target === undefined) {
        if (from !== undefined) onremove(from)
      } else if (from === undefined) onput(symbol, target)
      else onswap(from, target)
      focusBoard()
    }
    letGo()
  }

  function letGo(): void {
    piece?.source.removeAttribute('data-lifted')
    piece = at = undefined
  }
</script>

<!-- Whatever has a data-symbol can be carried to a data-slot, by mouse, pen or finger. -->
<svelte:window
  onpointerdown={grab}
  onpointermove={move}
  onpointerup={drop}
  onpointercancel={letGo}
  oncontextmenu={({ button }) => button === 2 && letGo()}
  onkeydown={letGo}
  onblur={letGo}
  ondragstart={(event) => piece && event.preventDefault()}
/>

{#if piece && at}
  {const field = $derived(piece.fields[target ?? -1])}
  <div class={symbols} style:--size="{piece.fields[0]?.width}px">
    {#if field}<span class="ring" style:translate="{field.x}px {field.y}px"></span>{/if}
    <span
      class={['piece', { leaving: !field && piece.from !== undefined }]}
      style:translate="{at.x}px {at.y}px"
    >
      <Tile {symbols} symbol={piece.symbol} />
    </span>
  </div>
{/if}

<style>
  span {
    position: fixed;
    inset: 0 auto auto 0;
    z-index: 5;
    pointer-events: none;
  }

  .ring {
    width: var(--size);
    height: var(--size);
    border-radius: calc(var(--size) * 0.19);
    outline: 0.25rem solid var(--focus-on-paper);
  }

  .colours .ring {
    border-radius: 50%;
  }

  .piece {
    margin: calc(var(--size) / -2);
    filter: drop-shadow(0 0.3rem 0.25rem rgb(0 0 0 / 0.45));
    scale: 1.15;
  }

  .leaving {
    opacity: 0.55;
  }
</style>
