<script lang="ts">
  import { stampOf } from '../../../core/basics/stamp'
  import type { Play } from '../../../core/game/play'
  import { dateText } from '../../../core/wording/stats'
  import { now } from '../../shared/now'
  import { useApp } from '../feature'

  const { play }: { play: Play } = $props()
  const { t } = useApp()
  const { mode } = $derived(play)
</script>

<!-- Whose secret it is, unless it is today's. -->
{#if mode.kind === 'daily' && mode.day !== stampOf(now()).date}
  {const date = $derived(dateText(t, mode.day))}
  <p class="inset">{mode.standing === 'late' ? t('daily.late', { date }) : date}</p>
{/if}
