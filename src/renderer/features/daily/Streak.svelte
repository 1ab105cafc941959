<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import Flame from 'lucide-static/icons/flame.svg'
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import { untrack } from 'svelte'
  import { stampOf } from '../../../core/basics/stamp'
  import { DAILY_GAMES, gameOf } from '../../../core/game/games'
  import type { PlayIn } from '../../../core/game/play'
  import type { Setup } from '../../../core/game/setup'
  import { dailyKey, type DailyStanding } from '../../../core/stats/daily'
  import { nextSecretText } from '../../../core/wording/calendar'
  import Celebration from '../../shared/controls/Celebration.svelte'
  import { keepFocus } from '../../shared/focus'
  import { now } from '../../shared/now'
  import { useApp } from '../feature'

  const { play }: { play: PlayIn<'daily'> } = $props()
  const { api, commands, game, session, speech, t } = useApp()
  const TOOLS = [
    ['replayDaily', RotateCcw],
    ['calendar', CalendarDays],
  ] as const
  const today = $derived(stampOf(now()).date)
  let standings = $state.raw<Record<string, DailyStanding>>()

  const { setup } = $derived(play.round)
  const isOpen = (daily: Setup): boolean =>
    !standings?.[dailyKey(daily)]?.today && !game.daily.hasSeen(daily, today)
  /** This game's own secret of today comes first. */
  const open = $derived(
    [setup, ...DAILY_GAMES.map((id) => session.complete({ game: id }))].find(isOpen),
  )
  const streak = $derived(
    play.mode.standing === 'late'
      ? t('daily.noStreak')
      : t('share.daily.streak', { days: standings?.[dailyKey(setup)]?.streak.current ?? 0 }),
  )
  const endsDay = $derived(!open && play.mode.standing === 'onTime' && play.mode.day === today)
  const next = $derived(isOpen(setup) ? t('daily.next.here') : nextSecretText(t, now()))

  $effect(() => {
    const loading = load(today)
    if (!untrack(() => standings))
      void speech.sayWhenKnown(
        loading.then(() => [streak, next, ...(endsDay ? [t('daily.allDone')] : [])]),
      )
  })

  async function load(date: string): Promise<void> {
    standings = await api.dailyStatus({ playerId: session.player.id, date })
  }
</script>

{#if standings}
  <div class="streak">
    <Flame />
    <p><b>{streak}</b><span class="note">{next}</span></p>
    {#each TOOLS as [id, Icon] (id)}
      <button
        class="icon-button"
        aria-label={t(`command.${id}`)}
        title={t(`command.${id}`)}
        onmousedown={keepFocus}
        onclick={() => commands.run(id)}
      >
        <Icon />
      </button>
    {/each}
  </div>
  {#if open}
    <button class="button" onclick={() => game.daily.open(open.game, { language: open.language })}>
      {t('daily.stillOpen', { game: t(`family.${gameOf(open.game).family}`) })}
    </button>
  {:else if endsDay}
    <Celebration id="{session.player.id} {today}" text={t('daily.allDone')} />
    <button class="button" onmousedown={keepFocus} onclick={() => commands.run('copyDay')}>
      <Copy />{t('command.copyDay')}
    </button>
  {/if}
{/if}

<style>
  .streak {
    display: grid;
    grid-template-columns: auto 1fr auto auto;
    align-items: center;
    gap: 0.5rem;
    padding: 0.1rem 0.1rem 0.1rem 0.6rem;
    border-radius: 0.6rem;
    background: var(--sunken);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6rem;
    line-height: 1.2;
  }
</style>
