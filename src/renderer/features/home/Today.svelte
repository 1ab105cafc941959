<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import CircleCheck from 'lucide-static/icons/circle-check.svg'
  import Flame from 'lucide-static/icons/flame.svg'
  import { DAILY_GAMES, gameOf } from '../../../core/game/games'
  import { dailyKey, type DailyStanding } from '../../../core/stats/daily'
  import { dateText } from '../../../core/wording/stats'
  import { gameName } from '../../../core/wording/names'
  import { useApp } from '../feature'

  const { date }: { date: string } = $props()
  const { api, commands, dialogs, game, session, t } = useApp()
  const ACTIONS = {
    resume: 'resume',
    open: 'play',
    won: 'again',
    lost: 'again',
    ended: 'again',
  } as const
  let standings = $state.raw<Record<string, DailyStanding>>()

  $effect(() => {
    void api.dailyStatus({ playerId: session.player.id, date }).then((all) => (standings = all))
  })

  const dailies = $derived(
    DAILY_GAMES.map((id) => {
      const setup = session.complete({ game: id })
      const standing = standings?.[dailyKey(setup)]
      const outcome = standing?.today ?? (game.daily.hasSeen(setup, date) ? 'ended' : 'open')
      const state = game.daily.inProgress(setup, date) ? 'resume' : outcome
      return { id, state, days: standing?.streak.current ?? 0 } as const
    }),
  )

  async function play(id: string): Promise<void> {
    if (await game.daily.open(id)) dialogs.closeAll()
  }
</script>

<section aria-labelledby="home-today">
  <div class="line">
    <h3 id="home-today">{t('home.today', { date: dateText(t, date, { dateStyle: 'long' }) })}</h3>
    <button class="button calendar" onclick={() => commands.run('calendar')}>
      <CalendarDays />{t('command.calendar')}
    </button>
  </div>
  <div class="dailies">
    {#each dailies as { id, state, days } (id)}
      <button
        class={['card', { due: ACTIONS[state] !== 'again' }]}
        aria-label={t(`share.daily.${ACTIONS[state]}`, { game: gameName(t, id) })}
        aria-describedby="{id}-state {id}-streak"
        data-autofocus={id === DAILY_GAMES[0] || undefined}
        onclick={() => play(id)}
      >
        <b>{t(`family.${gameOf(id).family}`)}</b>
        <span id="{id}-state">
          {#if state === 'won'}<CircleCheck />{/if}{t('home.dailyState', { state })}
        </span>
        <span id="{id}-streak" class={{ unknown: !standings }}>
          <Flame />{t('share.daily.streak', { days })}
        </span>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.35rem;
  }

  .line {
    justify-content: space-between;
  }

  .calendar {
    min-height: 1.9rem;
    padding: 0 0.6rem;
  }

  .dailies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.4rem, 1fr));
    gap: 0.55rem;
  }

  .card {
    display: grid;
    align-content: start;
    padding: 0.5rem 0.7rem;
    text-align: start;
  }

  .due {
    border-color: var(--gold-edge);
    background: var(--gold);
    color: var(--on-gold);
  }

  .card:hover {
    filter: brightness(0.95);
  }

  b {
    font-size: 1.08rem;
  }

  span {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    font-size: 0.9rem;
  }

  .unknown {
    visibility: hidden;
  }
</style>
