<script lang="ts">
  import type { Row } from '../../../core/game/round'
  import type { Rules } from '../../../core/game/rules'
  import { rowName } from '../../../core/text/names'
  import { useTranslator } from '../translator'
  import ClueView from './ClueView.svelte'
  import CodeTiles from './CodeTiles.svelte'

  const { rules, row, index }: { rules: Rules; row: Row; index: number } = $props()
  const t = useTranslator()
</script>

<span class="unseen">{rowName(t, rules, row, index)}</span>
<span class="picture" aria-hidden="true" style:--fields={row.guess.length}>
  <span class="number">{index + 1}</span>
  <CodeTiles {rules} code={row.guess} />
  <ClueView {rules} clue={row.clue} />
</span>

<style>
  .picture {
    --size: min(1.75rem, (min(100cqw, 28rem) - 11rem) / var(--fields) / 1.1);
    --tile: var(--sunken);
    --on-tile: var(--text);
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }

  .number {
    min-width: 1.2rem;
    color: var(--text-soft);
    font-weight: 700;
  }
</style>
