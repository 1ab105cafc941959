<script lang="ts" module>
  /** The empty rows are decoration, so at the start they follow once the board has been painted. */
  let painted = $state(false)
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import { explainPins, type Code } from '../../core/game/clue'
  import type { Row } from '../../core/game/round'
  import type { Rules } from '../../core/game/rules'
  import { rowName } from '../../core/text/names'
  import { afterPaint } from '../after-paint'
  import { t } from '../state/session.svelte'
  import RowView from './RowView.svelte'
  import SecretRow from './SecretRow.svelte'
  import Tray from './Tray.svelte'

  interface Props {
    rules: Rules
    rows: readonly Row[]
    /** Given only once the round is over. */
    secret?: Code
    /** The row whose pins are shown on its fields and on the secret's. */
    explained?: number
    /** Rows that the coach points to. */
    lit?: readonly number[]
    /** How many empty rows wait below the row in play. */
    spare?: number
    onenter?: (row: number) => void
    onfocus?: (row: number) => void
    onchoose?: (row: number, field?: number) => void
    /** Drawn over each played field: row, field. */
    overlay?: Snippet<[number, number]>
    /** The row in play. */
    children?: Snippet
  }

  const { rules, rows, secret, explained, lit = [], spare = 0, ...parts }: Props = $props()
  const MOST_SPARE_ROWS = 14

  let list: HTMLElement | undefined = $state()
  let focused: number | undefined = $state()
  const count = $derived(rows.length)
  // svelte-ignore state_referenced_locally
  const alreadyThere = rows.length

  const earned = $derived.by(() => {
    const guess = rows[explained ?? -1]?.guess
    if (!secret || !guess || rules.kind !== 'pins') return undefined
    const pins = explainPins(secret, guess)
    return {
      guess: pins.map((earned) => earned?.pin),
      secret: pins.map((_, field) => pins.find((earned) => earned?.from === field)?.pin),
    }
  })

  /** Keeps the newest row in view, also when the board gets less room. */
  $effect(() => {
    const rowList = list
    if (!rowList || count === 0) return
    const observer = new ResizeObserver(() => {
      const row = rowList.children[lit[0] ?? explained ?? count - 1]
      row?.scrollIntoView({ block: 'nearest' })
    })
    observer.observe(rowList)
    return () => observer.disconnect()
  })

  $effect(() => list?.children[lit[0] ?? -1]?.scrollIntoView({ block: 'nearest' }))

  onMount(() => afterPaint(() => requestIdleCallback(() => (painted = true))))

  function choose(row: number, { target }: MouseEvent): void {
    const place = target instanceof Element ? target.closest<HTMLElement>('[data-field]') : null
    parts.onchoose?.(row, place ? Number(place.dataset.field) : undefined)
  }
</script>

<!-- Draws rows and reports intents; it knows no rules beyond their shape. -->
<Tray {rules}>
  <SecretRow
    {rules}
    {secret}
    found={count > 0 && rows.at(-1)?.guess === secret}
    earned={earned?.secret}
  />
  {#if count > 0}
    <!-- In a toolbar a screen reader leaves the arrows and the letters to the game. -->
    <div
      class="played"
      bind:this={list}
      role="toolbar"
      aria-orientation="vertical"
      aria-label={t('board.rows')}
    >
      {#each rows as row, index (index)}
        <button
          class={{ lit: lit.includes(index), explained: index === explained }}
          data-row={index}
          aria-label={rowName(t, rules, row, index)}
          tabindex={index === (focused ?? count - 1) ? 0 : -1}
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
            earned={index === explained ? earned?.guess : undefined}
            drop={index >= alreadyThere}
          >
            {#snippet overlay(field)}{@render parts.overlay?.(index, field)}{/snippet}
          </RowView>
        </button>
      {/each}
    </div>
  {/if}
  {@render parts.children?.()}
  <div class="spare">
    {#each { length: painted ? Math.min(spare, MOST_SPARE_ROWS) : 0 }}<RowView {rules} />{/each}
  </div>
</Tray>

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

  button {
    display: block;
    width: 100%;
    border-radius: 0.6rem;
    outline-offset: -0.19rem;
    /* Rows that are scrolled away cost a key nothing. */
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--size) + 0.4rem);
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

  /* Rows that do not fit whole wrap into a column that is out of sight. */
  .spare {
    display: flex;
    flex: 1 1 0;
    flex-flow: column wrap;
    min-height: 0;
    overflow: hidden;
    opacity: 0.55;
  }

  .spare::before {
    content: '';
    width: 100%;
    height: 1px;
  }

  .spare > :global(*) {
    width: 100%;
  }
</style>
