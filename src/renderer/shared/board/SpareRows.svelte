<script lang="ts">
  import type { Rules } from '../../../core/game/rules'
  import { useTranslator } from '../translator'
  import RowView from './RowView.svelte'

  interface Props {
    rules: Rules
    /** The number of the first. */
    from: number
    /** Infinity where there is no limit. */
    count: number
    /** How many rows there is room for. */
    room: number
  }

  const { rules, from, count, room }: Props = $props()
  const t = useTranslator()
  const FADING_ROWS = 4

  const endless = $derived(count === Infinity)
  const shown = $derived.by(() => {
    if (endless) return Math.min(room, FADING_ROWS)
    return Math.max(0, count <= room ? count : room - 1)
  })
  const numbers = $derived(Array.from({ length: shown }, (_, at) => (endless ? at : from + at)))
</script>

<!-- A numbered row for each try that is left. Without a limit, rows fade into the wood. -->
<div class={['spare', { endless }]} aria-hidden="true">
  {#each numbers as number (number)}
    <RowView {rules} number={endless ? undefined : number} />
  {/each}
  {#if !endless && shown < count && room > 0}
    <p>{t('board.moreTries', { n: count - shown })}</p>
  {/if}
</div>

<style>
  .spare {
    --hollow: var(--hollow-faint);
    --plate: var(--hollow-faint);
    --hole: var(--hollow-faint);
    flex: none;
    contain: content;
  }

  .endless {
    mask-image: linear-gradient(black, transparent);
  }

  p {
    font-size: 0.9rem;
    font-weight: 650;
    line-height: calc(var(--size) * var(--pitch));
    text-align: center;
  }
</style>
