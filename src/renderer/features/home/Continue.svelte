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
  import Choice from './Choice.svelte'
  import Choices from './Choices.svelte'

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
  <Choices title={t('home.continue')} width={14}>
    {#each plays as play (play.roundId)}
      {const name = $derived((play.practice && play.setup.list) ?? gameName(t, play.setup.game))}
      <Choice
        label={name}
        notes={[detailOf(play)]}
        aria-label={t('choose.resumeGame', { game: name })}
        onclick={() => resume(play)}
      >
        {#snippet icon()}<PlayIcon />{/snippet}
      </Choice>
    {/each}
  </Choices>
{/if}
