<script lang="ts">
  import type { Play } from '../../../core/game/play'
  import { dailyDateOf, isLatePlay } from '../../../core/game/slot'
  import { stampOf } from '../../../core/basics/stamp'
  import { dateText } from '../../../core/wording/stats'
  import { now } from '../../shared/now'
  import { useApp } from '../feature'

  const { play }: { play: Play } = $props()
  const { t } = useApp()
  const day = $derived(play.unrecorded ? null : dailyDateOf(play))
</script>

<!-- Whose secret it is, unless it is today's. -->
{#if day && day !== stampOf(now()).date}
  {const date = $derived(dateText(t, day))}
  <p class="inset">{isLatePlay(play) ? t('daily.late', { date }) : date}</p>
{/if}
