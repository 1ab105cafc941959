<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import CircleCheck from 'lucide-static/icons/circle-check.svg'
  import { DAILY_GAMES, gameOf } from '../../../core/game/games'
  import { dailyKey, type DailyStanding } from '../../../core/stats/daily'
  import { gameName } from '../../../core/wording/names'
  import { dateText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import Choice from './Choice.svelte'
  import Choices from './Choices.svelte'

  const { date }: { date: string } = $props()
  const { api, commands, dialogs, game, session, t } = useApp()
  const ACTIONS = {
    resume: 'resume',
    open: 'play',
    won: 'result',
    lost: 'result',
    ended: 'result',
  } as const
  let standings = $state.raw<Record<string, DailyStanding>>()

  $effect(() => {
    void session.arrivals
    void api.dailyStatus({ playerId: session.player.id, date }).then((all) => (standings = all))
  })

  const dailies = $derived(
    DAILY_GAMES.map((id) => {
      const setup = session.complete({ game: id })
      const standing = standings?.[dailyKey(setup)]
      const outcome = standing?.today ?? (game.daily.hasSeen(setup, date) ? 'ended' : 'open')
      const state = outcome === 'open' && game.daily.inProgress(setup, date) ? 'resume' : outcome
      return { id, state, days: standing?.streak.current ?? 0 } as const
    }),
  )

  const allDone = $derived(dailies.every(({ state }) => state !== 'open' && state !== 'resume'))

  async function play(id: string): Promise<void> {
    if (await game.daily.open(id)) dialogs.closeAll()
  }
</script>

<Choices
  title={t(allDone ? 'home.todayDone' : 'home.today', {
    date: dateText(t, date, { dateStyle: 'long' }),
  })}
>
  {#each dailies as { id, state, days } (id)}
    {#snippet tick()}<CircleCheck />{/snippet}
    <Choice
      label={t('home.daily', { family: gameOf(id).family })}
      notes={[t('home.dailyState', { state }), days > 0 && t('share.daily.streak', { days })]}
      due={ACTIONS[state] !== 'result'}
      icon={state === 'won' ? tick : undefined}
      aria-label={t(`share.daily.${ACTIONS[state]}`, { game: gameName(t, id) })}
      data-autofocus={id === DAILY_GAMES[0] || undefined}
      onclick={() => play(id)}
    />
  {/each}
  {#snippet corner()}
    <button class="button" onclick={() => commands.run('calendar')}>
      <CalendarDays />{t('command.calendar')}
    </button>
  {/snippet}
</Choices>

<style>
  button {
    min-height: 1.9rem;
    padding: 0 0.6rem;
  }
</style>
