<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg'
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import Flame from 'lucide-static/icons/flame.svg'
  import { stampOf } from '../../../core/basics/stamp'
  import { moveBy, type DailyRecord } from '../../../core/calendar/month'
  import { DAILY_GAMES, gameOf } from '../../../core/game/games'
  import { dailyKey, type DailyStanding, type DayResult } from '../../../core/stats/daily'
  import { dateText } from '../../../core/wording/stats'
  import Chips from '../../shared/controls/Chips.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { now } from '../../shared/now'
  import { useApp } from '../feature'
  import Month from './Month.svelte'

  const { close }: DialogProps = $props()
  const { api, dialogs, game, session, speech, t, table } = useApp()
  const id = $props.id()
  const TURNS = [
    [-1, 'daily.earlier', ChevronLeft],
    [1, 'daily.later', ChevronRight],
  ] as const

  const inPlay = table.round?.setup
  const today = $derived(stampOf(now()).date)
  let chosen = $state(DAILY_GAMES.find((one) => one === inPlay?.game) ?? DAILY_GAMES[0]!)
  let date = $state(stampOf(new Date()).date)
  let loaded = $state.raw<{
    key: string
    results: Record<string, DayResult>
    standing?: DailyStanding
  }>()

  // A friend's code may have opened the daily of another language.
  const language = table.play?.mode.kind === 'daily' ? inPlay?.language : undefined
  const setup = $derived(session.complete({ game: chosen, language }))
  const key = $derived(dailyKey(setup))
  const known = $derived(loaded?.key === key ? loaded : undefined)
  const record: DailyRecord = $derived({
    today,
    results: known?.results ?? {},
    isUnfinished: (day) => !!game.daily.inProgress(setup, day),
    isSeen: (day) => game.daily.hasSeen(setup, day),
  })
  const month = $derived(dateText(t, date, { year: 'numeric', month: 'long' }))
  const streak = $derived(known?.standing?.streak ?? { current: 0, longest: 0 })

  $effect(() => {
    void session.arrivals
    void load(key, today)
  })

  async function load(asked: string, day: string): Promise<void> {
    const playerId = session.player.id
    const results = await api.dayResults({ playerId, key: asked })
    const standings = await api.dailyStatus({ playerId, date: day })
    if (asked === key) loaded = { key, results, standing: standings[key] }
  }

  function turn(months: number): void {
    date = moveBy(date, { months }, today)
    speech.say(month)
  }

  async function play(day: string): Promise<void> {
    if (await game.daily.open(chosen, { date: day, language })) dialogs.closeAll()
  }
</script>

<!-- Not before the results are there, or the first day would be read out as unplayed. -->
{#if loaded}
  <Dialog title={t('daily.title')} {close}>
    <Chips
      quiet
      label={t('share.game')}
      options={DAILY_GAMES.map((value) => ({ value, label: t(`family.${gameOf(value).family}`) }))}
      value={chosen}
      onchange={(value) => (chosen = value)}
    />
    <div class="month">
      <div class="top">
        <h3 {id}>{month}</h3>
        {#each TURNS as [months, label, Icon] (label)}
          <!-- Not `disabled`, which would drop the focus on reaching the last month. -->
          <button
            class="icon-button"
            title={t(label)}
            aria-label={t(label)}
            aria-disabled={moveBy(date, { months }, today).startsWith(date.slice(0, 7))}
            onclick={() => turn(months)}
          >
            <Icon />
          </button>
        {/each}
      </div>
      <Month labelledBy={id} {setup} {record} bind:date onplay={play} />
    </div>
    <p class={['line', { unknown: !known }]}>
      <Flame /><b>{t('share.daily.streak', { days: streak.current })}</b>
      {#if streak.longest > 0}
        <span class="note">{t('stats.streak.note', { longest: streak.longest })}</span>
      {/if}
    </p>
    <p class="note">{t('daily.howTo')}</p>
  </Dialog>
{/if}

<style>
  /* Room for six weeks, so that the arrows stay under the mouse from month to month. */
  .month {
    min-height: 21rem;
  }

  .top {
    display: flex;
    align-items: center;
  }

  h3 {
    flex: 1;
  }

  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  .unknown {
    visibility: hidden;
  }
</style>
