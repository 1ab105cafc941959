<script lang="ts" module>
  import type { Snippet } from 'svelte'
  import type { Pin } from '../../../core/game/clue'
  import type { Row } from '../../../core/game/round'
  import type { Rules } from '../../../core/game/rules'
  import type { Lit } from '../../../core/reasoning/lit'

  export interface RowsProps {
    rules: Rules
    rows: readonly Row[]
    /** The row whose pins are shown on its fields. */
    explained?: number
    /** What the coach points to. */
    lit?: Partial<Lit>
    /** How many of the rows a puzzle has given. */
    given?: number
    /** What a screen reader says after a row's name. */
    describe?: (row: number) => string | undefined
    onenter?: (row: number) => void
    onfocus?: (row: number) => void
    onchoose?: (row: number, field?: number) => void
    oncopy?: (row: number) => void
    /** Drawn over each played field: row, field, symbol. */
    overlay?: Snippet<[number, number, string | undefined]>
  }
</script>

<script lang="ts">
  import { rowName } from '../../../core/wording/names'
  import { useTranslator } from '../translator'
  import type { Fit } from './fit'
  import RowView from './RowView.svelte'

  interface Props extends RowsProps, Omit<Fit, 'size' | 'place'> {
    scrolls: boolean
    /** The width of the clues, where there are two columns of rows. */
    clue: number
    /** What each field of the explained row earned. */
    earned?: readonly (Pin | undefined)[]
  }

  const {
    rules,
    rows,
    explained,
    earned,
    lit,
    given = 0,
    clue,
    columns,
    perColumn,
    scrolls,
    ...parts
  }: Props = $props()
  const litRows = $derived(lit?.rows ?? [])
  const t = useTranslator()
  let list: HTMLElement | undefined = $state()
  let focused: number | undefined = $state()
  let pointed: number | undefined
  let countAtFirstClick: number | undefined
  const count = $derived(rows.length)
  const twoColumns = $derived(columns === 2)
  /** Rows out of sight keep their name and their place, but have no picture to pay for. */
  const MARGIN = 6
  let firstInView = $state(0)
  const drawn = $derived(columns * perColumn + MARGIN)
  // svelte-ignore state_referenced_locally
  const alreadyThere = rows.length

  /** Keeps the newest row in view, also when the board gets less room. */
  $effect(() => {
    if (!list || count === 0) return
    const observer = new ResizeObserver(() => reveal(litRows[0] ?? explained ?? count - 1))
    observer.observe(list)
    return () => observer.disconnect()
  })

  $effect(() => {
    if (litRows[0] !== undefined) reveal(litRows[0])
  })

  function reveal(row: number): void {
    list?.children[row]?.scrollIntoView({ block: 'nearest' })
  }

  function follow({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { scrollTop, scrollHeight } = currentTarget
    firstInView = Math.floor((scrollTop / scrollHeight) * count)
  }

  function isDrawn(row: number): boolean {
    return row >= count - drawn || (row >= firstInView - MARGIN && row < firstInView + drawn)
  }

  function litIn(row: number): { fields: number[]; pins?: Pin } | undefined {
    const fields = lit?.tiles?.flatMap((tile) => (tile.row === row ? tile.field : [])) ?? []
    return lit && { fields, pins: litRows.includes(row) ? lit.pins : undefined }
  }

  /** Not `mouseenter`, which also comes when a row slides under a resting mouse. */
  function pointAt(row: number): void {
    if (row !== pointed) parts.onenter?.((pointed = row))
  }

  /** A double click on OK ends on the row that it has just played, and is not meant for it. */
  function isStray({ detail }: MouseEvent): boolean {
    return detail > 1 && countAtFirstClick !== count
  }

  function press(event: MouseEvent): void {
    if (event.detail === 1) countAtFirstClick = count
    if (isStray(event)) event.preventDefault()
  }

  function choose(row: number, { target }: MouseEvent): void {
    const place = target instanceof Element ? target.closest<HTMLElement>('[data-field]') : null
    parts.onchoose?.(row, place ? Number(place.dataset.field) : undefined)
  }
</script>

{#snippet played(row: Row, index: number)}
  {const name = $derived(rowName(t, rules, row, index))}
  {const last = $derived(index === count - 1)}
  {const stop = $derived(focused === undefined ? last : index === focused)}
  <!-- svelte-ignore a11y_role_supports_aria_props_implicit -->
  <button
    class={{
      lit: litRows.includes(index),
      given: index < given,
      answer: given > 0 && index === given,
      explained: index === explained,
    }}
    data-row={index}
    aria-label={name}
    aria-description={parts.describe?.(index)}
    tabindex={stop ? 0 : -1}
    onmousedown={press}
    onclick={(event) => isStray(event) || choose(index, event)}
    ondblclick={(event) => isStray(event) || parts.oncopy?.(index)}
    onmousemove={() => pointAt(index)}
    onmouseleave={() => (pointed = undefined)}
    onfocus={() => parts.onfocus?.((focused = index))}
    onblur={() => (focused = undefined)}
  >
    {#if isDrawn(index)}<RowView
        {rules}
        number={index + 1}
        code={row.guess}
        clue={row.clue}
        earned={index === explained ? earned : undefined}
        lit={litIn(index)}
        drop={last && index >= alreadyThere}
      >
        {#snippet overlay(field)}
          {@render parts.overlay?.(index, field, row.guess[field])}
        {/snippet}
      </RowView>{/if}
  </button>
{/snippet}

{#if count > 0}
  <!-- In a toolbar a screen reader leaves the arrows and the letters to the game. -->
  <div
    class={['played', { twoColumns, scrolls }]}
    bind:this={list}
    onscroll={follow}
    style:--per-column={twoColumns ? perColumn : undefined}
    style:--clue={twoColumns ? `${clue}rem` : undefined}
    role="toolbar"
    aria-orientation="vertical"
    aria-label={t('board.rows')}
  >
    {#each rows as row, index (index)}{@render played(row, index)}{/each}
  </div>
{/if}

<style>
  .played {
    flex: 0 1 auto;
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: none;
    scrollbar-color: var(--on-wood) transparent;
    contain: content;
  }

  .scrolls {
    margin-inline: -0.3rem;
    scrollbar-width: thin;
    scrollbar-gutter: stable both-edges;
  }

  .twoColumns {
    --number: 1.5rem;
    --place: var(--size);
    --tile-width: var(--size);
    display: grid;
    grid-template-columns: 1fr 1fr;
    background: linear-gradient(var(--hollow), var(--hollow)) center / 0.1rem 100% no-repeat;
  }

  /* Down one column and then the other. Rows that scroll go across, to keep the newest together. */
  .twoColumns:not(.scrolls) {
    grid-template-rows: repeat(var(--per-column), auto);
    grid-auto-flow: column;
  }

  button {
    display: block;
    width: 100%;
    height: calc(var(--size) * var(--pitch));
    border-radius: 0.6rem;
    outline-offset: -0.19rem;
    /* Its painting is then reused. */
    contain: strict;
  }

  .given {
    border-radius: 0;
    background: color-mix(in srgb, var(--hollow) 55%, transparent);
  }

  .answer {
    border-radius: 0;
    box-shadow: inset 0 0.1rem 0 var(--on-wood);
  }

  button:hover,
  .explained {
    background: var(--hollow);
  }

  .lit,
  .lit:hover {
    box-shadow:
      inset 0.3rem 0 0 var(--gold-edge),
      inset -0.3rem 0 0 var(--gold-edge);
    background: var(--gold);
    color: var(--on-gold);
  }

  /* With easy pins a gold tile means a white pin, so the row is framed instead. */
  .lit:has(:global([class*='earned-'])) {
    box-shadow: inset 0 0 0 0.15rem var(--on-wood);
    background: color-mix(in srgb, var(--tile) 35%, transparent);
    color: inherit;
  }

  /* These colours drop backgrounds and shadows, and with them the band. */
  @media (forced-colors: active) {
    .lit:not(:focus-visible),
    .explained:not(:focus-visible) {
      outline: 0.19rem solid Highlight;
    }
  }
</style>
