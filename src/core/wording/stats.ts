// The statistics in words, for the window and for the summary that a player copies.
import type { Additions } from '../api/stats'
import { isPuzzle } from '../game/games'
import type { Setup } from '../game/setup'
import { languageName } from '../text/languages'
import { playerName, ruleLine, setupTitle } from './names'
import type { Translator } from '../text/translator'
import type { Bar, Period } from '../stats/charts'
import { NO_TIME, twoDigits } from '../basics/days'
import type { Figures } from '../stats/figures'
import type { KnownPlayer } from '../stats/known-players'
import type { Filter, PastGame, Report } from '../stats/report'

/** Stands where a figure does not exist. */
export const NONE = '–'

/** What tells a game from others with its id: `English`, `real words only`. */
export function setupDetails(t: Translator, setup: Setup): string {
  const { language, list, realWords, custom, seconds, easyPins, grade } = setup
  const details = [
    language && languageName(language, t.language),
    list && t('stats.setup.list', { list }),
    realWords && t('stats.setup.realWords'),
    custom && ruleLine(t, { ...setup, easyPins: false }),
    easyPins && t('stats.setup.easyPins'),
    grade && t('stats.setup.grade', { grade }),
    seconds && t('stats.setup.seconds', { seconds }),
  ]
  return details.filter(Boolean).join(', ')
}

export function setupName(t: Translator, setup: Setup | undefined): string {
  if (!setup) return t('stats.filter.allGames')
  return [setupTitle(t, setup), setupDetails(t, setup)].filter(Boolean).join(', ')
}

export function knownPlayerName(t: Translator, player: KnownPlayer): string {
  return player.removed ? t('stats.removedPlayer', { name: player.name }) : playerName(t, player)
}

export function numberText(t: Translator, value: number | null | undefined): string {
  return value === null || value === undefined ? NONE : t('stats.number', { value })
}

/** Always with one decimal, so that 6.0 stands level with 5.9. */
export function averageText(t: Translator, average: number | null): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 }
  return average?.toLocaleString(t.language, digits) ?? NONE
}

export function rateText(t: Translator, { games, wins }: { games: number; wins: number }): string {
  if (games === 0) return NONE
  // Rounding must not turn a single loss, or a single win, into none.
  const percent = Math.min(
    Math.max(Math.round((100 * wins) / games), Math.min(wins, 1)),
    wins < games ? 99 : 100,
  )
  return t('stats.percent', { share: percent / 100 })
}

/** `4:05`, or `1:04:05`. */
export function durationText(seconds: number | null): string {
  if (seconds === null) return NONE
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`
}

/** A record's date is already local, so it is shown as it is, in no time zone. */
export function dateText(
  t: Translator,
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(date).toLocaleDateString(t.language, { ...options, timeZone: 'UTC' })
}

function timeText(t: Translator, time: string): string {
  const options = { timeStyle: 'short', timeZone: 'UTC' } as const
  return new Date(`1970-01-01T${time}Z`).toLocaleTimeString(t.language, options)
}

export function periodText(t: Translator, period: Period, date: string): string {
  if (period === 'year') return date.slice(0, 4)
  return dateText(t, date, period === 'month' ? { year: 'numeric', month: 'short' } : undefined)
}

export function barText({ from, to }: Bar): string {
  if (to === null) return `${from}+`
  return to === from ? String(from) : `${from}–${to}`
}

export function bestNote(t: Translator, { seconds, date }: NonNullable<Figures['best']>): string {
  const values = { duration: durationText(seconds), date: dateText(t, date) }
  return t(seconds === null ? 'stats.best.when' : 'stats.best.inAndWhen', values)
}

export function lastText(t: Translator, { outcome, guesses }: Figures['last'][number]): string {
  return t('stats.last.result', { outcome, guesses })
}

function puzzleText(t: Translator, { outcome, guesses }: PastGame): string {
  return t('stats.last.puzzle', { outcome, wrong: guesses - Number(outcome === 'won') })
}

/** The figures on show, as plain text for a message. */
export function summaryLines(t: Translator, report: Report, filter: Filter): string[] {
  const { games, wins, guesses, average, best, streak, scores, last } = report.figures
  const player = report.players.find(({ player }) => player.id === filter.playerId)?.player
  const figure = (name: string, value: string): string => t('stats.summary.figure', { name, value })
  const lines = [
    t('stats.summary.title', { player: playerName(t, player ?? { name: '' }) }),
    setupName(t, report.game?.setup),
    filter.weeks !== null && t('stats.filter.lastWeeks', { weeks: filter.weeks }),
    filter.language !== null &&
      figure(t('stats.filter.language'), languageName(filter.language, t.language)),
    figure(t('stats.games'), numberText(t, games)),
    figure(t('stats.wins'), numberText(t, wins)),
    figure(t('stats.rate'), rateText(t, report.figures)),
    report.game && figure(t('stats.guesses'), numberText(t, guesses)),
    average !== null && figure(t('stats.average'), averageText(t, average)),
    best &&
      figure(
        t('stats.best'),
        `${t('stats.guessCount', { count: best.guesses })} (${bestNote(t, best)})`,
      ),
    scores.length > 0 && figure(t('stats.scores'), scores.map(({ score }) => score).join(', ')),
    figure(t('stats.streak'), numberText(t, streak.current)),
    figure(t('stats.longest'), numberText(t, streak.longest)),
    last.length > 0 && figure(t('stats.last'), last.map((one) => lastText(t, one)).join(', ')),
  ]
  return lines.filter((line) => typeof line === 'string')
}

/** `18:30, won in 4 guesses, Score: 6, Duration: 1:12`. Orca would read a dot between them out. */
export function pastFacts(t: Translator, game: PastGame): string {
  const { time, hasBoard, score, seconds } = game
  const facts = [
    (hasBoard || time !== NO_TIME) && timeText(t, time),
    isPuzzle(game.setup.game) ? puzzleText(t, game) : lastText(t, game),
    score !== null && t('figure.score', { n: score }),
    seconds !== null &&
      t('stats.past.duration', { duration: durationText(seconds) }).replaceAll(' ', '\u00a0'),
  ]
  return facts.filter(Boolean).join(', ')
}

/** What is special about a past game, above all what keeps it out of the bests. */
export function pastTags(t: Translator, game: PastGame): string[] {
  const { origin, exclusion, hasBoard, hidden } = game
  const tags = [
    origin === 'daily' && 'daily',
    exclusion,
    !hasBoard && 'noBoard',
    hidden && 'hidden',
  ] as const
  return tags.flatMap((tag) => (tag ? t(`stats.tag.${tag}`) : []))
}

/** What an import has added or, given its file's name, would add. */
export function importText(t: Translator, additions: Additions, file?: string): string {
  const { added, known, clashes } = additions
  const counts =
    file === undefined
      ? t('stats.import.done', { added, known })
      : t('stats.import.preview', { file, added, known })
  return clashes > 0 ? `${counts} ${t('stats.import.clashes', { count: clashes })}` : counts
}
