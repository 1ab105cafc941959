<script lang="ts">
  import type { Snippet } from 'svelte'
  import { useApp } from '../feature'

  interface Props {
    label: string
    describedBy: string
    /** Without the headings, which are row 0. */
    rows: number
    /** In rem, as is `headHeight`. The first column holds the rows' headings. */
    widths: number[]
    headHeight: number
    cell: Snippet<[row: number, column: number]>
    /** All about a cell, for the line under the table. */
    describe: (row: number, column: number) => string
  }

  const ROW_HEIGHT = 1.8

  const { label, describedBy, rows, widths: wanted, headHeight, cell, describe }: Props = $props()
  const { session, speech } = useApp()
  const id = $props.id()
  let scroller: HTMLElement
  let pixelWidth = $state(0)
  let pixelHeight = $state(0)
  let scrolled = $state({ top: 0, left: 0 })
  let active = $state({ row: 1, column: 0 })
  let pointed = $state<typeof active>()

  /** The rem grows with the window. */
  const rem = $derived(
    pixelWidth ? parseFloat(getComputedStyle(document.documentElement).fontSize) : 16,
  )
  const [width, height] = $derived([pixelWidth / rem, pixelHeight / rem])
  /** Few columns share the room that is left. In a narrow window, each must still fit beside the first. */
  const stretch = $derived(Math.max(1, (width - 0.1) / wanted.reduce((all, one) => all + one)))
  const widths = $derived(
    wanted.map((one, at) => Math.min(one * stretch, width * (at === 0 ? 0.45 : 0.55))),
  )
  const starts = $derived(widths.reduce((all, one) => (all.push(all.at(-1)! + one), all), [0]))
  const page = $derived(Math.max(1, Math.floor((height - headHeight) / ROW_HEIGHT)))

  const top = $derived(1 + Math.round(scrolled.top / rem / ROW_HEIGHT))
  const left = $derived(
    Math.max(
      1,
      starts.findIndex((at) => at + 0.1 >= starts[1]! + scrolled.left / rem),
    ),
  )
  const shownRows = $derived(range(top, Math.min(rows, top + page)))
  const shownColumns = $derived([
    0,
    ...range(left, widths.length - 1).filter(
      (at) => starts[at]! - starts[left]! < width - starts[1]!,
    ),
  ])
  const inSight = $derived(
    (active.row === 0 || shownRows.includes(active.row)) && shownColumns.includes(active.column),
  )
  const told = $derived(pointed ?? active)

  function range(from: number, to: number): number[] {
    return Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at)
  }

  function follow(): void {
    scrolled = { top: scroller.scrollTop, left: scroller.scrollLeft }
  }

  function move(event: KeyboardEvent): void {
    const far = event.ctrlKey || event.metaKey ? Infinity : 0
    const step = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-page, 0],
      PageDown: [page, 0],
      Home: [-far, -Infinity],
      End: [far, Infinity],
    }[event.key]
    if (!step) return
    event.preventDefault()
    const row = Math.max(0, Math.min(rows, active.row + step[0]!))
    const column = Math.max(0, Math.min(widths.length - 1, active.column + step[1]!))
    ;[active, pointed] = [{ row, column }, undefined]
    const firstRow = Math.max(1, row - page + 1, Math.min(top, row))
    const needed = starts.findIndex((at) => starts[column + 1]! - at <= width - starts[1]! + 0.01)
    const firstColumn = Math.max(1, needed, Math.min(left, column))
    scroller.scrollTo((starts[firstColumn]! - starts[1]!) * rem, (firstRow - 1) * ROW_HEIGHT * rem)
    follow()
    // The built-in voice follows the focus, which stays on the table.
    if (session.settings.speech) speech.speak(describe(row, column))
  }
</script>

{#snippet line(row: number)}
  <tr aria-rowindex={row + 1} style:--height="{row === 0 ? headHeight : ROW_HEIGHT}rem">
    {#each shownColumns as column (column)}
      <!-- svelte-ignore a11y_no_static_element_interactions (the table takes the keys) -->
      <svelte:element
        this={row === 0 || column === 0 ? 'th' : 'td'}
        id="{id}-{row}-{column}"
        scope={row === 0 ? 'col' : column === 0 ? 'row' : undefined}
        aria-colindex={column + 1}
        class={{ active: row === active.row && column === active.column }}
        onpointerdown={() => (active = { row, column })}
        onpointermove={() => (pointed = { row, column })}
      >
        <div style:width="{widths[column]}rem">{@render cell(row, column)}</div>
      </svelte:element>
    {/each}
  </tr>
{/snippet}

<!-- As in a spreadsheet, the table stands still and shows the cells that are scrolled to. No other is drawn. -->
<div
  class="scroller"
  tabindex="-1"
  bind:this={scroller}
  bind:clientWidth={pixelWidth}
  bind:clientHeight={pixelHeight}
  onscroll={follow}
>
  <div
    style:width="{starts.at(-1)! > width ? starts.at(-1)! + Math.max(...widths.slice(1)) : 0}rem"
    style:height="{headHeight + (rows + 1) * ROW_HEIGHT}rem"
    class="canvas"
  >
    <div class="window" style:width="{pixelWidth}px" style:height="{pixelHeight}px">
      <table
        role="grid"
        tabindex="0"
        aria-label={label}
        aria-describedby={describedBy}
        aria-readonly="true"
        aria-rowcount={rows + 1}
        aria-colcount={widths.length}
        aria-activedescendant={inSight ? `${id}-${active.row}-${active.column}` : undefined}
        onkeydown={move}
        onpointerleave={() => (pointed = undefined)}
      >
        <thead>{@render line(0)}</thead>
        <tbody>
          {#each shownRows as row (row)}{@render line(row)}{/each}
        </tbody>
      </table>
    </div>
  </div>
</div>
<p class="note" aria-hidden="true">{describe(told.row, told.column)}</p>

<style>
  .scroller {
    flex: 1 0 14rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    contain: size;
  }

  .scroller:has(:focus-visible) {
    border-color: var(--focus);
  }

  .canvas {
    min-width: 100%;
  }

  .window {
    position: sticky;
    top: 0;
    left: 0;
    overflow: clip;
  }

  table {
    border-spacing: 0;
    outline: none;
    font-size: 0.9rem;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0;
  }

  tr div {
    position: relative;
    display: flex;
    align-items: center;
    height: var(--height);
    overflow: clip;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
  }

  thead div {
    align-items: end;
    padding-bottom: 0.25rem;
    white-space: normal;
  }

  table:focus .active div {
    outline: 3px solid var(--focus);
    outline-offset: -2px;
  }

  p {
    min-height: 1.35em;
  }
</style>
