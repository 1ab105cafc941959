<script lang="ts">
  import type { Rules } from '../../../core/game/rules'
  import { useTranslator } from '../translator'
  import { usePar } from './ParLine.svelte'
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
  const FADING_ROWS = 3

  const par = usePar()
  const endless = $derived(count === Infinity)
  /** The last line of the room says what did not fit. */
  const fitting = (rows: number): number => Math.max(0, rows <= room ? rows : room - 1)
  const upToPar = $derived(Math.max(0, (par() ?? 0) - from + 1))
  const shown = $derived(fitting(endless ? upToPar : count))
  const rest = $derived([
    ...(shown < Math.min(upToPar, room) ? [t('par.name', { par: par()! })] : []),
    ...(!endless && shown < count ? [t('board.moreTries', { n: count - shown })] : []),
  ])
  const fading = $derived(endless && rest.length === 0 ? Math.min(room - shown, FADING_ROWS) : 0)
</script>

<!-- A numbered row for each try that is left. Without a limit, the rows after par fade into the wood. -->
<div class="spare" aria-hidden="true">
  {#each Array.from({ length: shown }, (_, at) => from + at) as number (number)}
    <RowView {rules} {number} />
  {/each}
  {#if rest.length > 0 && room > 0}<p>{rest.join(' · ')}</p>{/if}
  <div class="endless">
    {#each { length: fading }}<RowView {rules} />{/each}
  </div>
</div>

<style>
  .spare {
    --hollow: var(--hollow-faint);
    --plate: var(--hollow-faint);
    --hole: var(--hollow-faint);
    flex: none;
    contain: content;
  }

  @media (forced-colors: active) {
    .spare {
      --plate: transparent;
      --hole: GrayText;
    }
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
