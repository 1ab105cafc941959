<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import CircleCheck from 'lucide-static/icons/circle-check.svg'
  import Flame from 'lucide-static/icons/flame.svg'
  import { GAMES, type Game } from '../../../core/game/games'
  import { stampOf } from '../../../core/stamp'
  import { dailyKey, type DailyStanding } from '../../../core/stats/daily'
  import { dateText } from '../../../core/stats/wording'
  import { gameName } from '../../../core/text/names'
  import Chips from '../../shared/controls/Chips.svelte'
  import { useApp } from '../feature'
  import GameCard from './GameCard.svelte'

  const app = useApp()
  const { api, dialogs, session, t } = app
  const games = GAMES.filter(({ daily }) => daily)
  const { date } = stampOf(new Date())

  let game = $state.raw(
    games.find(({ id }) => id === session.settings.lastGame) ?? (games[0] as Game),
  )
  let standings = $state.raw<Record<string, DailyStanding>>()
  void api.dailyStatus({ playerId: session.player.id, date }).then((all) => (standings = all))

  const setup = $derived(session.complete({ game: game.id }))
  const standing = $derived(standings?.[dailyKey(setup)])
  const today = $derived(standing?.today ?? (app.game.daily.hasSeen(setup, date) ? 'ended' : null))
  const action = $derived.by(() => {
    if (app.game.daily.inProgress(setup, date)) return 'resume'
    return today ? 'again' : 'play'
  })

  async function play(): Promise<void> {
    if (await app.game.daily.open(game.id)) dialogs.closeAll()
  }
</script>

<GameCard
  title={t('share.daily.title')}
  note={t('share.daily.today', { outcome: today ?? 'open' })}
  action={{
    text: t(action === 'resume' ? 'choose.resume' : 'choose.play'),
    name: t(`share.daily.${action}`, { game: gameName(t, game.id) }),
  }}
  onplay={play}
>
  {#snippet picture()}
    <p class="day">
      {#if today === 'won'}<CircleCheck />{:else}<CalendarDays />{/if}
      {dateText(t, date, { dateStyle: 'long' })}
    </p>
  {/snippet}
  {#snippet record()}
    {#if standings}<Flame />{t('share.daily.streak', { days: standing?.streak.current ?? 0 })}{/if}
  {/snippet}
  <Chips
    quiet
    label={t('share.game')}
    options={games.map((value) => ({ value, label: t(`family.${value.family}`) }))}
    value={game}
    onchange={(value) => (game = value)}
  />
</GameCard>

<style>
  .day {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    height: 4.1rem;
    padding: 0 0.4rem;
    border-radius: 0.65rem;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 1.05rem;
    font-weight: 750;
    line-height: 1.1;
  }
</style>
