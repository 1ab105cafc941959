<script lang="ts">
  import type { Row } from '../../../core/game/round'
  import type { Rules } from '../../../core/game/rules'
  import { rowName } from '../../../core/wording/names'
  import { useTranslator } from '../translator'
  import ClueView from './ClueView.svelte'
  import CodeTiles from './CodeTiles.svelte'

  const { rules, row, index }: { rules: Rules; row: Row; index: number } = $props()
  const t = useTranslator()
  const pins = $derived(typeof row.clue === 'string' ? undefined : row.clue.fields)
</script>

<span class="unseen">{rowName(t, rules, row, index)}</span>
<span class={['picture', { easy: pins }]} aria-hidden="true" style:--fields={row.guess.length}>
  <span class="number">{index + 1}</span>
  <CodeTiles {rules} code={row.guess} {pins} />
  {#if !pins}<ClueView {rules} clue={row.clue} />{/if}
</span>

<style>
  .picture {
    --size: min(1.75rem, (min(100cqw, 28rem) - var(--beside, 11rem)) / var(--fields) / 1.1);
    --tile: var(--sunken);
    --on-tile: var(--text);
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }

  .easy {
    --beside: 9rem;
  }

  .number {
    min-width: 1.2rem;
    color: var(--text-soft);
    font-weight: 700;
  }
</style>
