<script lang="ts">
  import PlayIcon from 'lucide-static/icons/play.svg'
  import { placeText } from '../../../core/wording/figures'
  import { rowOf, standingOfPlay } from '../../../core/game/modes'
  import type { Play } from '../../../core/game/play'
  import { guessesOf } from '../../../core/game/round'
  import { resultsOf } from '../../../core/game/series'
  import { isUntouched } from '../../../core/game/start'
  import { setupTitle } from '../../../core/wording/names'
  import { dateText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import Choice from './Choice.svelte'
  import Choices from './Choices.svelte'

  const { date }: { date: string } = $props()
  const { dialogs, game, table, t } = useApp()
  /** Older ones are found under their family, or in the calendar. */
  const MOST = 3

  const plays = $derived(
    Object.values(table.plays)
      .filter((play) => !isUntouched(play) && rowOf(play.mode).isOffered(play, date))
      .sort((a, b) => (a.roundId < b.roundId ? 1 : -1))
      .slice(0, MOST),
  )

  function detailOf(play: Play): string {
    const { mode } = play
    if (mode.kind === 'practice') return placeText(t, mode)
    const day = mode.kind === 'daily' && mode.day
    if (day) return t('home.dailyOf', { date: dateText(t, day, { month: 'long', day: 'numeric' }) })
    if (mode.kind === 'match') return t('command.twoPlayers')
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
      {const name = $derived(
        (play.mode.kind === 'practice' && play.setup.list) || setupTitle(t, play.setup),
      )}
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
