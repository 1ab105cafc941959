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
    /** Drawn over each played field: row, field, symbol. */
    overlay?: Snippet<[number, number, string | undefined]>
    /** The row in play. */
    children?: Snippet
  }

  const { rules, rows, secret, explained, lit = [], spare = 0, ...parts }: Props = $props()
  const MOST_SPARE_ROWS = 14
  /** Played rows come in batches, so that a key on row 200 costs little more than on row 20. */
  const BATCH = 10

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
    const observer = new ResizeObserver(() => reveal(lit[0] ?? explained ?? count - 1))
    observer.observe(rowList)
    return () => observer.disconnect()
  })

  $effect(() => {
    if (lit[0] !== undefined) reveal(lit[0])
  })

  onMount(() => afterPaint(() => requestIdleCallback(() => (painted = true))))

  function reveal(row: number): void {
    const batch = list?.children[Math.floor(row / BATCH)]
    batch?.children[row % BATCH]?.scrollIntoView({ block: 'nearest' })
  }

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
      {#each { length: Math.ceil(count / BATCH) }, batch}
        <div class={{ old: (batch + 2) * BATCH < count }} style:--rows={BATCH}>
          {#each rows.slice(batch * BATCH, (batch + 1) * BATCH) as row, offset (offset)}
            {const index = batch * BATCH + offset}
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
                {#snippet overlay(field)}{@render parts.overlay?.(
                    index,
                    field,
                    row.guess[field],
                  )}{/snippet}
              </RowView>
            </button>
          {/each}
        </div>{/each}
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
    will-change: scroll-position;
  }

  button {
    display: block;
    width: 100%;
    border-radius: 0.6rem;
    outline-offset: -0.19rem;
  }

  .old {
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--rows) * (var(--size) + 0.4rem));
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
