import type { Code } from './clue'
import { emptyDraft, textOf } from './draft'
import { SOLO, type Mode } from './mode'
import { isWorkedOn, rowOf } from './modes'
import type { Play } from './play'
import { guessesOf, type Round } from './round'
import { checkSecret, type Rules } from './rules'
import { isRoundOver, resultsOf, standingOf } from './series'
import { rulesOf, type Setup } from './setup'

/** Higher/lower takes more than its longest number, so that 1000 is refused and not cut to 100. */
const NUMBER_ENTRY_LENGTH = 8

function draftLength(rules: Rules): number {
  return rules.kind === 'range' ? NUMBER_ENTRY_LENGTH : rules.length
}

/** The setup of a new game's first round: in a campaign, that of its first level. */
export function firstRoundSetup(setup: Setup): Setup {
  return { ...setup, game: standingOf(setup.game, []).next ?? setup.game }
}

export function startPlay(
  setup: Setup,
  round: Round,
  id: string,
  queue: Code[],
  mode: Mode = SOLO,
): Play {
  return {
    setup,
    mode,
    seriesId: id,
    earlier: [],
    seriesMs: 0,
    stopped: false,
    ...fresh(round, id, queue),
  }
}

/** Goes on with the series in its next round. */
export function continuePlay(play: Play, round: Round, id: string, queue: Code[]): Play {
  const mode = rowOf(play.mode).oneRound ? SOLO : play.mode
  const { checkpoint: _, earlierMarks: __, ...series } = play
  return { ...series, mode, earlier: resultsOf(play), ...fresh(round, id, queue) }
}

type RoundPart = Pick<Play, 'roundId' | 'round' | 'began' | 'roundMs' | 'draft' | 'notes' | 'queue'>

function fresh(round: Round, roundId: string, queue: Code[]): RoundPart {
  const draft = emptyDraft(draftLength(rulesOf(round.setup)))
  return { roundId, round, began: null, roundMs: 0, draft, notes: {}, queue }
}

/** The first waiting secret that fits. Those before it were meant for retries that never came. */
export function takeSecret(queue: Code[], rules: Rules): { secret?: Code; rest: Code[] } {
  const index = queue.findIndex((secret) => checkSecret(rules, secret).ok)
  return { secret: queue[index], rest: queue.slice(index + 1) }
}

/** Nothing of the player's is in it, so another round may take its place unnoticed. */
export function isUntouched(play: Play): boolean {
  const { round, earlier, draft, mode } = play
  if (!rowOf(mode).givesWay || isWorkedOn(play)) return false
  return round.origin === 'drawn' && round.moves.length + earlier.length === 0 && !textOf(draft)
}

export function hasOpenWork(play: Play): boolean {
  return !isRoundOver(play) && isWorkedOn(play)
}

export function hasOpenGuesses(play: Play): boolean {
  return !isRoundOver(play) && guessesOf(play.round).length > 0
}

/** Replacing it would give up guesses, or a campaign, timed run or match, so the player is asked. */
export function isWorthAsking(play: Play): boolean {
  return rowOf(play.mode).hasStake(play) || hasOpenWork(play)
}
