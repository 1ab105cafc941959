<script lang="ts" module>
  /** The empty rows are decoration, so at the start they follow once the board has been painted. */
  let painted = $state(false)
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import { explainPins, type Code } from '../../../core/game/clue'
  import { afterPaint } from '../after-paint'
  import PlayedRows, { type RowsProps } from './PlayedRows.svelte'
  import RowView from './RowView.svelte'
  import SecretRow from './SecretRow.svelte'
  import Tray from './Tray.svelte'

  interface Props extends RowsProps {
    /** Given only once the round is over. */
    secret?: Code
    /** How many empty rows wait below the row in play. */
    spare?: number
    /** The row in play. */
    children?: Snippet
  }

  const { rules, rows, secret, explained, spare = 0, children, ...rest }: Props = $props()
  const MOST_SPARE_ROWS = 14

  const earned = $derived.by(() => {
    const guess = rows[explained ?? -1]?.guess
    if (!secret || !guess || rules.kind !== 'pins') return undefined
    const pins = explainPins(secret, guess)
    return {
      guess: pins.map((earned) => earned?.pin),
      secret: pins.map((_, field) => pins.find((earned) => earned?.from === field)?.pin),
    }
  })

  onMount(() => afterPaint(() => requestIdleCallback(() => (painted = true))))
</script>

<!-- Draws rows and reports intents; it knows no rules beyond their shape. -->
<Tray {rules}>
  <SecretRow
    {rules}
    {secret}
    found={rows.length > 0 && rows.at(-1)?.guess === secret}
    earned={earned?.secret}
  />
  <PlayedRows {rules} {rows} {explained} earned={earned?.guess} {...rest} />
  {@render children?.()}
  <div class="spare">
    {#each { length: painted ? Math.min(spare, MOST_SPARE_ROWS) : 0 }}<RowView {rules} />{/each}
  </div>
</Tray>

<style>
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
