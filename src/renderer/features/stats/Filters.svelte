<script lang="ts">
  import { MAX_WEEKS, type Filter, type Report } from '../../../core/stats/report'
  import { knownPlayerName, setupName } from '../../../core/wording/stats'
  import { languageLabel } from '../../../core/text/languages'
  import Select from '../../shared/controls/Select.svelte'
  import { useApp } from '../feature'

  interface Props {
    report: Report
    filter: Filter
    onchange: (changes: Partial<Filter>) => void
  }

  const { report, filter, onchange }: Props = $props()
  const { t } = useApp()
  const WEEKS = [1, 2, 4, 12, 26, 52]
  let typingWeeks = $state(false)
  const typing = $derived(typingWeeks && filter.weeks !== null)

  const players = $derived(
    report.players.map(({ player }) => ({ value: player.id, label: knownPlayerName(t, player) })),
  )
  const games = $derived.by(() => {
    const { game, games } = report
    const offered = !game || games.some(({ key }) => key === game.key) ? games : [game, ...games]
    const named = offered.map(({ key, setup }) => ({ value: key, label: setupName(t, setup) }))
    named.sort((a, b) => a.label.localeCompare(b.label, t.language))
    return [{ value: null, label: t('stats.filter.allGames') }, ...named]
  })
  const periods = $derived<{ value: number | null | 'typed'; label: string }[]>([
    { value: null, label: t('stats.filter.allTime') },
    ...WEEKS.map((weeks) => ({ value: weeks, label: t('stats.filter.lastWeeks', { weeks }) })),
    { value: 'typed', label: t('stats.filter.otherWeeks') },
  ])
  const languages = $derived([
    { value: null, label: t('stats.filter.anyLanguage') },
    ...report.languages.map((value) => ({ value, label: languageLabel(value, t.language) })),
  ])

  function choosePeriod(weeks: number | null | 'typed'): void {
    typingWeeks = weeks === 'typed'
    onchange({ weeks: weeks === 'typed' ? (filter.weeks ?? 3) : weeks })
  }

  /** A game has its language, so choosing another one leaves that game. */
  function chooseLanguage(language: string | null): void {
    const fits = language === null || language === report.game?.setup.language
    onchange({ language, key: fits ? filter.key : null })
  }
</script>

<div class="filters">
  <Select
    label={t('stats.filter.player')}
    options={players}
    value={filter.playerId}
    onchange={(playerId) => onchange({ playerId })}
  />
  <Select
    label={t('stats.filter.game')}
    options={games}
    value={filter.key}
    onchange={(key) => onchange({ key })}
  />
  <Select
    label={t('stats.filter.period')}
    options={periods}
    value={typing ? 'typed' : filter.weeks}
    onchange={choosePeriod}
  />
  {#if typing}
    <label class="field">
      {t('stats.filter.weeks')}
      <input
        class="input"
        type="number"
        required
        min="1"
        max={MAX_WEEKS}
        value={filter.weeks}
        oninput={({ currentTarget: input }) =>
          input.validity.valid && onchange({ weeks: input.valueAsNumber })}
      />
    </label>
  {/if}
  {#if report.languages.length > 1 || filter.language !== null}
    <Select
      label={t('stats.filter.language')}
      options={languages}
      value={filter.language}
      onchange={chooseLanguage}
    />
  {/if}
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 0.3rem 0.6rem;
    font-size: 0.88rem;
  }

  .filters :global(.field) {
    gap: 0.1rem;
  }

  .filters :global(.input) {
    min-height: 2.1rem;
    padding-block: 0;
    text-overflow: ellipsis;
  }

  @container (width >= 40rem) {
    .filters {
      grid-auto-columns: minmax(0, 2fr);
      grid-auto-flow: column;
    }
  }
</style>
