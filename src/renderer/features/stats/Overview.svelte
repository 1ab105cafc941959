<script lang="ts">
  import { isPuzzle } from '../../../core/game/games'
  import type { Filter, Report } from '../../../core/stats/report'
  import { useApp } from '../feature'
  import ByGame from './ByGame.svelte'
  import ByGrade from './ByGrade.svelte'
  import DailyStreaks from './DailyStreaks.svelte'
  import GuessChart from './GuessChart.svelte'
  import ProgressChart from './ProgressChart.svelte'
  import Records from './Records.svelte'
  import SkillChart from './SkillChart.svelte'
  import Totals from './Totals.svelte'

  interface Props {
    report: Report
    filter: Filter
    onchoose: (key: string) => void
  }

  const { report, filter, onchoose }: Props = $props()
  const { pars, t } = useApp()
  const par = $derived(report.game ? pars.of(report.game.setup) : undefined)
  const RULES = ['games', 'bests', 'streak', 'series', 'daily', 'apart'] as const
</script>

<Totals figures={report.figures} ofOneGame={!!report.game || report.games.length === 1} />
<Records {report} {par} />

<!-- Guesses and skill can be compared only within one game. -->
{#if report.game}
  <div class="charts">
    {#if report.bars.length > 0}<GuessChart bars={report.bars} {par} />{/if}
    <ProgressChart progress={report.progress} />
    {#if !isPuzzle(report.game.setup.game)}<SkillChart {filter} />{/if}
  </div>
  {#if report.figures.excluded > 0}
    <p class="note">{t('stats.excluded', { count: report.figures.excluded })}</p>
  {/if}
{:else}
  <ByGame games={report.games} chosen={filter.key} {onchoose} />
{/if}

{#if report.daily.length > 0}<DailyStreaks standings={report.daily} />{/if}
{#if report.puzzles.length > 0}<ByGrade grades={report.puzzles} />{/if}
{#if report.game}<ByGame games={report.games} chosen={filter.key} {onchoose} />{/if}

<details>
  <summary>{t('stats.rules')}</summary>
  <ul class="note">
    {#each RULES as rule (rule)}<li>{t(`stats.rules.${rule}`)}</li>{/each}
  </ul>
</details>

<style>
  .charts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
  }

  .charts > :global(*) {
    flex: 1 1 20rem;
    min-width: 0;
  }

  summary {
    font-weight: 650;
    cursor: pointer;
  }

  ul {
    display: grid;
    gap: 0.3rem;
    margin-top: 0.4rem;
    padding-inline-start: 1.2rem;
    list-style: disc;
  }
</style>
