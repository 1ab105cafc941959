<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Rules } from '../../../core/game/rules'
  import { clueWidth, fieldsOf, PITCH, type PinLine, type Room } from './fit'
  import type { GridFit } from './fit-grid'

  interface Props {
    rules: Rules
    /** The height of a tile, and that of one in the row in play, in rem. */
    size?: number
    place?: number
    /** With this, the tray takes the room that it is given, and tells how much that is. */
    onroom?: (room: Room) => void
    children: Snippet
    /** A grid of pencil marks and its tools, with the room that they get. */
    pencil?: Snippet
    grid?: GridFit
    pinLine?: PinLine
  }

  const {
    rules,
    size = 2.2,
    place = size,
    onroom,
    children,
    pencil,
    grid,
    pinLine,
  }: Props = $props()

  function measure(tray: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
      const { clientWidth, clientHeight } = tray
      if (clientWidth > 0) onroom?.({ width: clientWidth / rem, height: clientHeight / rem })
    })
    observer.observe(tray)
    return () => observer.disconnect()
  }
</script>

<!-- The wooden board. It lines its rows up in three columns: number, fields and clue. -->
<div
  class={['tray', { measured: onroom, pencilled: grid, beside: grid?.beside }]}
  style:--place="{place}rem"
  style:--pitch={PITCH}
  style:--number="{grid?.number ?? 2}rem"
  style:--clue="{grid?.clue ?? pinLine?.clue ?? clueWidth(rules, place, 1)}rem"
  style:--line-pin={pinLine && `${pinLine.pin}rem`}
  style:--line-holes={pinLine && fieldsOf(rules)}
  style:--box-height={grid && `${grid.line}rem`}
  {@attach onroom && measure}
>
  <div class={['rows', rules.symbols]} style:--size="{size}rem">{@render children()}</div>
  {@render pencil?.()}
</div>

<style>
  .tray {
    display: flex;
    flex: 1 1 auto;
    min-height: 0;
    border: 2px solid var(--outline);
    border-radius: 1.1rem;
    background:
      repeating-linear-gradient(91deg, transparent 0 0.9rem, rgb(90 50 0 / 0.035) 1rem 1.5rem),
      linear-gradient(var(--wood), var(--wood-deep)) var(--wood);
    background-origin: border-box;
    color: var(--on-wood);
    box-shadow:
      0 0.3rem 0 var(--wood-edge),
      0 0.6rem 1.2rem rgb(0 0 0 / 0.35);
  }

  .measured {
    contain: size layout;
  }

  .rows {
    /* A low tile keeps some of its width, so that a word stays a word. */
    --tile-width: min(var(--place), var(--size) * 1.3);
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 0.4rem 0.3rem;
  }

  /* Under the rows, each column of the grid continues a column of theirs. */
  .pencilled {
    --whole-width: calc(var(--number) + 0.3rem);
    --box-width: calc(var(--place) * var(--pitch));
    --count-width: calc((var(--clue) + 0.3rem) / 2);
    display: grid;
    grid-template: 'rows' minmax(0, max-content) 'grid' auto 'tools' auto / minmax(0, 1fr);
    align-content: start;
  }

  .pencilled .rows {
    grid-area: rows;
    min-height: 0;
    padding-bottom: 0;
  }

  .beside {
    --whole-width: minmax(0, 3.4rem);
    --box-width: var(--whole-width);
    --count-width: auto;
    --pencil: beside;
    grid-template: 'rows grid' minmax(0, 1fr) 'tools grid' auto / auto minmax(0, 1fr);
    align-content: stretch;
    padding-right: 0.3rem;
  }

  .colours {
    --tile-width: var(--size);
  }

  .rows :global(.board-row) {
    display: grid;
    grid-template-columns: var(--number) auto var(--clue);
    align-items: center;
    justify-content: center;
    column-gap: 0.3rem;
    height: calc(var(--size) * var(--pitch));
  }

  /* However low its tiles, a field stands over the same field of the row in play. */
  .rows :global(.board-fields) {
    display: grid;
    grid-auto-columns: minmax(calc(var(--place) * var(--pitch)), auto);
    grid-auto-flow: column;
    justify-items: center;
  }
</style>
