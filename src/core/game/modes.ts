// The ways of playing, a row each, and the questions that the rows answer.
import type { Message, MessageKey } from '../text/translator'
import type { Settled } from './facts'
import { gameOf } from './games'
import { guesserOf, matchWinner, missesPoint, settledWinner } from './match'
import type { Mode, ModeOf, RecordedMode } from './mode'
import { isIn, type Play } from './play'
import { answerOf, gradeOf, hasWordsLeft, practisedIn } from './practice'
import { guessesOf, statusOf } from './round'
import { isRoundOver, resultsOf, standingOf, type Standing } from './series'
import type { Setup } from './setup'

/** The step that a result offers. */
type Onward =
  | 'nextRound'
  | 'playAgain'
  | 'otherGame'
  | 'nextLevel'
  | 'nextWord'
  | 'backToList'
  | 'retry'
  | 'nextStep'
  | 'endDay'

export type HintCost = 'bests' | 'streak' | 'point'

interface ModeRules<M extends Mode = Mode> {
  /** The key under which the play is saved. With null it is never saved, and takes no game's place. */
  slot(mode: M, setup: Setup): string | null
  /** null keeps its rounds out of the history. */
  recorded(mode: M): RecordedMode | null
  /** Whether the round holds work of the player's. Replacing it then gives it up, and asks first. */
  workedOn(play: Play & { mode: M }): boolean
  /** What the play has decided for good, such as who won a match. */
  settles(play: Play & { mode: M }): Settled | null
  /** What a first hint takes from the player. */
  hintCost(play: Play & { mode: M }): HintCost | null
  /** Whether replacing the play would give up something that earlier rounds have earned. */
  hasStake(play: Play & { mode: M }): boolean
  /** Those who take part besides the player at the window. It ends if one of them is removed. */
  players(mode: M): string[]
  /** Whose round it is, where that is not simply the player at the window. */
  guesser(play: Play & { mode: M }): string | undefined
  /** The game of the next round; null if the play is over once this round is. */
  nextGame(play: Play & { mode: M }): string | null
  onward(play: Play & { mode: M }): Onward
  /** Whether Home offers to continue it, once it has been begun. */
  isOffered(play: Play & { mode: M }, today: string): boolean
  /** Stands for the game's name. */
  title(mode: M): Message | undefined
  headline(play: Play & { mode: M }): MessageKey
  /** Nobody has chosen its secret or its rules, so while it is untouched another may take its place. */
  givesWay: boolean
  /** A finished round has a review, and a result to share. */
  hasReview: boolean
  /** A round is recorded even if it is given up untouched. */
  recordsUntouched: boolean
  /** The mode holds for the first round only, and a series goes on without it. */
  oneRound: boolean
  /** A result stays until the player goes on, also against the clock and after a restart. */
  waits: boolean
  /** The rounds' scores add up to one total. */
  hasTotal: boolean
  /** A result is weighed against par and the computer, rather than against another player. */
  againstPar: boolean
  /** The player's clue check applies. */
  checksClues: boolean
  /** Its feature tells of the round, so nothing is said as it opens. */
  narrated: boolean
}

export const TRAINING_SLOT = 'training'

const isWon = ({ round }: Play): boolean => statusOf(round).outcome === 'won'

/** One player, one game. The other rows say where they differ. */
const PLAIN: ModeRules = {
  slot: (_, { game }) => game,
  recorded: () => ({ kind: 'solo' }),
  workedOn({ round, notes, earlierMarks = [] }) {
    const { guesses, hinted } = statusOf(round)
    const isMarked = Object.keys(notes).length + earlierMarks.length > 0
    // In a puzzle, marks and hints are work as guesses are elsewhere.
    return guesses > 0 || (!!round.given && (hinted || isMarked))
  },
  settles: () => null,
  hintCost: ({ round }) => (round.origin === 'drawn' ? 'bests' : null),
  hasStake(play) {
    const { score, next } = standingOfPlay(play)
    // A higher/lower tally has no end, so New game is how it is meant to be left.
    return !!score && next !== null && gameOf(play.setup.game).series !== 'tally'
  },
  players: () => [],
  guesser: () => undefined,
  nextGame: (play) => standingOf(play.setup.game, resultsOf(play)).next,
  onward(play) {
    if (gameOf(play.setup.game).series !== 'campaign' || !nextGameOf(play)) return 'playAgain'
    return isWon(play) ? 'nextLevel' : 'retry'
  },
  isOffered: () => true,
  title: () => undefined,
  headline: (play) => (isWon(play) ? 'result.won' : 'result.lost'),
  givesWay: false,
  hasReview: true,
  recordsUntouched: false,
  oneRound: false,
  waits: false,
  hasTotal: true,
  againstPar: true,
  checksClues: true,
  narrated: false,
}

/** A round that lies on the table for a while, and leaves no trace. */
const VISIT: ModeRules = {
  ...PLAIN,
  slot: () => null,
  recorded: () => null,
  hintCost: () => null,
  nextGame: () => null,
}

const MODES: { [Kind in Mode['kind']]: ModeRules<ModeOf<Kind>> } = {
  solo: { ...PLAIN, givesWay: true },
  daily: {
    ...PLAIN,
    slot: ({ day, standing }, setup) => dailySlot(setup, day, standing === 'again'),
    recorded: ({ kind, day, standing }) => ({ kind, day, standing }),
    hintCost: ({ mode }) => (mode.standing === 'onTime' ? 'streak' : null),
    onward: () => 'otherGame',
    // Today's have a place of their own in Home.
    isOffered: ({ mode, round }, today) =>
      (mode.day !== today || mode.standing === 'again') && guessesOf(round).length > 0,
  },
  challenge: { ...PLAIN, recorded: ({ kind }) => ({ kind }), oneRound: true },
  match: {
    ...PLAIN,
    recorded: ({ kind }) => ({ kind }),
    settles(play) {
      const side = settledWinner(play)
      if (side === null) return null
      const [first, second] = play.mode.players
      const [winner, loser] = side === 0 ? [first, second] : [second, first]
      return { match: { series: play.seriesId, winner, loser } }
    },
    hintCost: () => 'point',
    hasStake: (play) => resultsOf(play).length > 0 && nextGameOf(play) !== null,
    players: ({ players }) => players,
    guesser: ({ mode, earlier }) => guesserOf(mode.players, earlier.length),
    nextGame: (play) => (matchWinner(play) === null ? play.setup.game : null),
    onward: (play) => (nextGameOf(play) ? 'nextRound' : 'playAgain'),
    headline(play) {
      if (settledWinner(play) !== null) return 'ending.matchOver'
      if (!isWon(play)) return PLAIN.headline(play)
      if (play.earlier.length % 2 === 0) return 'match.solved'
      return missesPoint(play) ? 'match.noPoint' : 'match.wonPoint'
    },
    waits: true,
    hasTotal: false,
    againstPar: false,
  },
  practice: {
    ...PLAIN,
    slot: ({ list }) => practiceSlot(list),
    recorded: (mode) => ({ kind: mode.kind, ...practisedIn(mode) }),
    // A letter or a word that was shown is no less a result than a wrong answer.
    workedOn: ({ round }) => round.moves.length > 0,
    settles({ mode, round }) {
      const practice = answerOf(practisedIn(mode), round)
      return practice ? { practice } : null
    },
    hintCost: () => null,
    // After its last word too, a sitting stays on the table, and leads back to its list.
    nextGame: ({ setup }) => setup.game,
    onward: ({ mode, round }) => (hasWordsLeft(mode, round) ? 'nextWord' : 'backToList'),
    isOffered: ({ mode, round }) => hasWordsLeft(mode, round),
    title: ({ name }) => ({ key: 'practice.title', values: { name } }),
    headline({ mode, round }) {
      const grade = gradeOf(round) ?? 'shown'
      if (grade === 'right' && mode.task.again) return 'practice.result.rightNow'
      const hinted = grade === 'found' && statusOf(round).hinted
      return `practice.result.${hinted ? 'hinted' : grade}`
    },
    hasReview: false,
    waits: true,
    checksClues: false,
    narrated: true,
  },
  lesson: { ...VISIT, title: ({ title }) => title, checksClues: false, narrated: true },
  training: {
    ...PLAIN,
    slot: () => TRAINING_SLOT,
    recorded: ({ kind, rating }) => ({ kind, rating }),
    hintCost: () => null,
    // To give up is a miss, or the level of a player who is stuck would never fall.
    recordsUntouched: true,
    onward: ({ mode }) => (mode.endsDay ? 'endDay' : 'nextStep'),
    // Train goes on with it.
    isOffered: () => false,
    title: ({ rating: { level } }) => ({ key: 'train.title', values: { level } }),
  },
  secondTry: { ...VISIT, title: () => ({ key: 'review.secondTry' }) },
}

export function rowOf({ kind }: Pick<Mode, 'kind'>): ModeRules {
  return MODES[kind]
}

/** A replay has a place of its own, so it is never taken for the round that counts. */
export function dailySlot({ game, language = '' }: Setup, day: string, again = false): string {
  return [game, language, day, ...(again ? ['again'] : [])].join('|')
}

export function practiceSlot(list: string): string {
  return `list|${list}`
}

export function slotOf({ mode, setup }: Pick<Play, 'mode' | 'setup'>): string | null {
  return rowOf(mode).slot(mode, setup)
}

/** The places of those saved dailies that were begun in time, and so still count for a streak. */
export function slotsInTime(plays: readonly Play[]): Set<string> {
  const inTime = (play: Play): boolean => isIn(play, 'daily') && play.mode.standing === 'onTime'
  return new Set(plays.filter(inTime).flatMap((play) => slotOf(play) ?? []))
}

export function isRecorded({ mode }: Pick<Play, 'mode'>): boolean {
  return rowOf(mode).recorded(mode) !== null
}

export function isWorkedOn(play: Play): boolean {
  return rowOf(play.mode).workedOn(play)
}

export function settledBy(play: Play): Settled | null {
  return rowOf(play.mode).settles(play)
}

/** What a hint would take from the player now; null if the round does not count as it is. */
export function hintCostOf(play: Play): HintCost | null {
  return statusOf(play.round).hinted ? null : rowOf(play.mode).hintCost(play)
}

function nextGameOf(play: Play): string | null {
  return play.stopped ? null : rowOf(play.mode).nextGame(play)
}

export function standingOfPlay(play: Play): Standing {
  return { ...standingOf(play.setup.game, resultsOf(play)), next: nextGameOf(play) }
}

/** A play stays saved while its round is open or its series goes on. */
export function isResumable(play: Play): boolean {
  return !isRoundOver(play) || nextGameOf(play) !== null
}

export function onwardOf(play: Play): Onward {
  return rowOf(play.mode).onward(play)
}
