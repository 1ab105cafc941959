import type { Pins } from '../game/clue'
import { rowsOf, type Round } from '../game/round'
import { rulesOf } from '../game/setup'
import { usedEveryClue } from '../game/slips'
import type { PlayedRecord } from '../stats/record'
import type { Translator } from '../text/translator'
import { resultText } from '../wording/results'
import { dateText } from '../wording/stats'
import { makeCode } from './code'
import { senderOf, sharedResultOf } from './sender'

/** A word game has no limit on rows, and a message should fit on a phone. */
const MAX_ROWS = 15
const PICTURES = { black: '⚫', white: '⚪', none: '➖' }

/** A finished round. The guest has no name. */
export type Shared = Pick<PlayedRecord, 'round' | 'mode' | 'date' | 'playerName'>

/** What Copy result gives: the round's pins and its code, and no guess. */
export function summaryOf(shared: Shared, title: string, t: Translator): string {
  const { round, mode } = shared
  return [
    mode.kind === 'daily'
      ? t('share.summary.daily', {
          game: title,
          date: dateText(t, mode.day, { dateStyle: 'long' }),
        })
      : t('share.summary.title', { game: title }),
    resultText(t, sharedResultOf(round), round.setup),
    ...(round.setup.realWords ? [t('settings.realWords')] : []),
    ...(usedEveryClue(round) ? [t('share.summary.everyClue')] : []),
    ...pinLines(round),
    t('share.summary.invite'),
    codeOfRound(shared, t),
  ].join('\n')
}

/** With a name, the code also carries the result. */
export function codeOfRound(
  { round, mode, date: began, playerName }: Shared,
  t: Translator,
): string {
  const { setup, secret, given } = round
  const date = mode.kind === 'daily' ? mode.day : began
  const language = setup.language ?? t.language
  return makeCode({ setup, secret, language, date, given, sender: senderOf(playerName, round) })
}

function pinLines(round: Round): string[] {
  const rules = rulesOf(round.setup)
  const clues = rowsOf(round, round.given?.length).map(({ clue }) => clue)
  // Higher and lower stay out: they would spell the number to anyone who halves the range.
  if (rules.kind === 'range') return [clues.map((c) => (c === 'correct' ? '🎯' : '➖')).join('')]
  const lines = (clues as Pins[]).map(
    ({ black, white, fields }) =>
      fields?.map((pin) => PICTURES[pin ?? 'none']).join('') ??
      PICTURES.black.repeat(black) +
        PICTURES.white.repeat(white) +
        PICTURES.none.repeat(rules.length - black - white),
  )
  return lines.length > MAX_ROWS ? [...lines.slice(0, 4), '⋮', ...lines.slice(5 - MAX_ROWS)] : lines
}
