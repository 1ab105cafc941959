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
    onenter?: (row: number) => void
    onfocus?: (row: number) => void
    onchoose?: (row: number, field?: number) => void
    /** Drawn over each played field: row, field, symbol. */
    overlay?: Snippet<[number, number, string | undefined]>
  }
</script>

<script lang="ts">
  import { rowName } from '../../../core/text/names'
  import { useTranslator } from '../translator'
  import { BATCH, batcher } from './batches'
  import RowView from './RowView.svelte'

  interface Props extends RowsProps {
    /** What each field of the explained row earned. */
    earned?: readonly (Pin | undefined)[]
  }

  const { rules, rows, explained, earned, lit, given = 0, ...parts }: Props = $props()
  const litRows = $derived(lit?.rows ?? [])
  const t = useTranslator()
  let list: HTMLElement | undefined = $state()
  let focused: number | undefined = $state()
  const count = $derived(rows.length)
  const inBatches = batcher()
  const batches = $derived(inBatches(rows))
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
    const batch = list?.children[Math.floor(row / BATCH)]
    batch?.children[row % BATCH]?.scrollIntoView({ block: 'nearest' })
  }

  function litIn(row: number): { fields: number[]; pins?: Pin } | undefined {
    const fields = lit?.tiles?.flatMap((tile) => (tile.row === row ? tile.field : [])) ?? []
    return lit && { fields, pins: litRows.includes(row) ? lit.pins : undefined }
  }

  function choose(row: number, { target }: MouseEvent): void {
    const place = target instanceof Element ? target.closest<HTMLElement>('[data-field]') : null
    parts.onchoose?.(row, place ? Number(place.dataset.field) : undefined)
  }
</script>

<!-- An old row is never the last, so it leaves `count` unread and a new row does not update it. -->
{#snippet played(row: Row, index: number, old: boolean)}
  <button
    class={{
      lit: litRows.includes(index),
      given: index < given,
      answer: given > 0 && index === given,
      explained: index === explained,
    }}
    data-row={index}
    aria-label={rowName(t, rules, row, index)}
    tabindex={index === (focused ?? (old ? -1 : count - 1)) ? 0 : -1}
    onclick={(event) => choose(index, event)}
    onmouseenter={() => parts.onenter?.(index)}
    onfocus={() => parts.onfocus?.((focused = index))}
    onblur={() => (focused = undefined)}
  >
    <RowView
      {rules}
      number={index + 1}
      code={row.guess}
      clue={row.clue}
      earned={index === explained ? earned : undefined}
      lit={litIn(index)}
      drop={index >= alreadyThere}
    >
      {#snippet overlay(field)}
        {@render parts.overlay?.(index, field, row.guess[field])}
      {/snippet}
    </RowView>
  </button>
{/snippet}

{#if count > 0}
  <!-- In a toolbar a screen reader leaves the arrows and the letters to the game. -->
  <div
    class="played"
    bind:this={list}
    style:--batch={BATCH}
    role="toolbar"
    aria-orientation="vertical"
    aria-label={t('board.rows')}
  >
    {#each batches as batch (batch.first)}
      {const { first, old } = $derived(batch)}
      <div class={{ old }} role="none">
        {#each batch.rows as row, offset (offset)}
          {@render played(row, first + offset, old)}
        {/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  .played {
    flex: 0 1 auto;
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
    scrollbar-gutter: stable both-edges;
    scrollbar-color: var(--on-wood) transparent;
    contain: content;
  }

  .old {
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--batch) * (var(--size) + 0.4rem));
  }

  button {
    display: block;
    width: 100%;
    border-radius: 0.6rem;
    outline-offset: -0.19rem;
    /* Its painting is then reused. */
    contain: content;
  }

  .given {
    border-radius: 0;
    background: color-mix(in srgb, var(--hollow) 55%, transparent);
  }

  .answer {
    border-top: 0.12rem dashed var(--on-wood);
    border-radius: 0;
  }

  button:hover,
  .explained {
    background: var(--hollow);
  }

  .lit,
  .lit:hover {
    border-inline: 0.3rem solid var(--gold-edge);
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
