<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity'

  /** By the id of a record, which never changes. */
  const skills = new SvelteMap<string, number | null>()
</script>

<script lang="ts">
  import { rowsOf } from '../../../core/game/round'
  import { rulesOfRound } from '../../../core/game/slips'
  import type { PlayedRecord } from '../../../core/stats/record'
  import type { Filter } from '../../../core/stats/report'
  import { MOST_JUDGED, smoothed } from '../../../core/stats/skill'
  import { dateText } from '../../../core/wording/stats'
  import { Solver } from '../../shared/solver/solver'
  import { useApp } from '../feature'
  import ChartCard from './ChartCard.svelte'
  import Coming from './Coming.svelte'
  import LinePlot from '../../shared/controls/LinePlot.svelte'

  const { filter }: { filter: Filter } = $props()
  const { api, t, words } = useApp()
  let games: { record: PlayedRecord; skill: number }[] = $state.raw([])
  let judged = $state(false)

  const percent = (share: number): string => t('stats.percent', { share })
  const trend = $derived(smoothed(games.map(({ skill }) => skill)))
  const points = $derived(
    games.map(({ record }, at) => ({ at, name: dateText(t, record.date), value: trend[at]! })),
  )
  const rows = $derived(
    games.map(({ record, skill }) => ({
      key: record.id,
      date: dateText(t, record.date),
      cells: [percent(skill)],
    })),
  )

  $effect(() => {
    const solver = new Solver()
    const closing = new AbortController()
    void judge(filter, solver, closing.signal)
    return () => {
      closing.abort()
      solver.stop()
    }
  })

  /** The latest game goes first, and the chart grows into the past. */
  async function judge(chosen: Filter, solver: Solver, signal: AbortSignal): Promise<void> {
    games = []
    judged = false
    const records = await api.gamesToJudge(chosen)
    for (const record of records.ok ? records.value.toReversed() : []) {
      const { id, round } = record
      if (!skills.has(id)) {
        const known = await words.known(round.setup)
        if (signal.aborted) return
        const puzzle = { rules: rulesOfRound(round), rows: rowsOf(round), words: known.words }
        skills.set(id, await solver.ask('skill', puzzle))
      }
      if (signal.aborted) return
      const skill = skills.get(id) ?? null
      if (skill !== null) games = [{ record, skill }, ...games]
    }
    if (!signal.aborted) judged = true
    solver.stop()
  }
</script>

{#if games.length > 1}
  <ChartCard
    title={t('skill.title')}
    note={t('skill.note', { most: MOST_JUDGED })}
    columns={[t('stats.column.period', { period: 'day' }), t('skill.column')]}
    {rows}
  >
    {#snippet name({ date })}{date}{/snippet}
    <LinePlot {points} range={[Math.min(0.5, ...trend), 1]} valueText={percent} />
  </ChartCard>
{:else if judged}
  {const share = $derived(games[0]?.skill)}
  <Coming
    title={share === undefined ? t('skill.title') : t('review.skillFigure', { share })}
    text={t('skill.coming')}
  />
{/if}
