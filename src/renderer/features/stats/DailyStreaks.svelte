<script lang="ts">
  import { dailyKey, type DailyStanding } from '../../../core/stats/daily'
  import { NONE, numberText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import FigureTable from './FigureTable.svelte'
  import GameTitle from './GameTitle.svelte'

  const { standings }: { standings: DailyStanding[] } = $props()
  const { t } = useApp()
  const rows = $derived(
    standings.map(({ game, language, today, days, streak }) => ({
      key: dailyKey({ game, language }),
      setup: { game, language },
      cells: [
        today ? t(`stats.result.${today}`) : NONE,
        ...[days, streak.current, streak.longest].map((count) => numberText(t, count)),
      ],
    })),
  )
</script>

<FigureTable
  title={t('stats.daily')}
  columns={[
    t('stats.filter.game'),
    t('stats.daily.today'),
    t('stats.daily.days'),
    t('stats.streak'),
    t('stats.longest'),
  ]}
  {rows}
>
  {#snippet name({ setup })}<GameTitle {setup} />{/snippet}
</FigureTable>
