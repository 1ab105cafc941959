<script lang="ts">
  import PlayIcon from 'lucide-static/icons/play.svg'
  import { placeText } from '../../../core/class/place'
  import type { Play } from '../../../core/game/play'
  import { guessesOf } from '../../../core/game/round'
  import { resultsOf, standingOfPlay } from '../../../core/game/series'
  import { dailyDateOf } from '../../../core/game/slot'
  import { hasOpenGuesses, isUntouched } from '../../../core/game/start'
  import { dateText } from '../../../core/wording/stats'
  import { gameName } from '../../../core/wording/names'
  import { useApp } from '../feature'

  const { date }: { date: string } = $props()
  const { dialogs, game, table, t } = useApp()
  /** Older ones are found under their family, or in the calendar. */
  const MOST = 3

  const plays = $derived(
    Object.values(table.plays)
      .filter(isBegun)
      .sort((a, b) => (a.roundId < b.roundId ? 1 : -1))
      .slice(0, MOST),
  )

  /** Today's dailies have their own place above. */
  function isBegun(play: Play): boolean {
    const day = dailyDateOf(play)
    return day === null ? !isUntouched(play) : day !== date && hasOpenGuesses(play)
  }

  function detailOf(play: Play): string {
    if (play.practice) return placeText(t, play.practice)
    const day = dailyDateOf(play)
    if (day) return t('home.dailyOf', { date: dateText(t, day, { month: 'long', day: 'numeric' }) })
    if (play.duel) return t('command.twoPlayers')
    const { score } = standingOfPlay(play)
    if (score !== null && resultsOf(play).length > 0) return t('figure.score', { n: score })
    return t('home.guessesSoFar', { n: guessesOf(play.round).length })
  }

  async function resume(play: Play): Promise<void> {
    await game.resume(play)
    dialogs.closeAll()
  }
</script>

{#if plays.length > 0}
  <section aria-labelledby="home-continue">
    <h3 id="home-continue">{t('home.continue')}</h3>
    {#each plays as play, index (play.roundId)}
      {const name = $derived((play.practice && play.setup.list) ?? gameName(t, play.setup.game))}
      <button
        class="card"
        aria-label={t('choose.resumeGame', { game: name })}
        aria-describedby="continue-{index}"
        onclick={() => resume(play)}
      >
        <PlayIcon /><b>{name}</b><span class="note" id="continue-{index}">{detailOf(play)}</span>
      </button>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 0.35rem 0.55rem;
  }

  h3 {
    grid-column: 1 / -1;
  }

  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 0.6rem;
    padding: 0.4rem 0.7rem;
    line-height: 1.2;
    text-align: start;
  }

  button:hover {
    border-color: var(--line-strong);
    background: var(--sunken);
  }

  button > :global(svg) {
    grid-row: span 2;
    color: var(--accent);
    fill: currentColor;
  }
</style>
