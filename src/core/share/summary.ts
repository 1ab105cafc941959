import type { Pins } from '../game/clue'
import { rowsOf, type Round } from '../game/round'
import { rulesOf } from '../game/setup'
import { dateText } from '../wording/stats'
import type { Translator } from '../text/translator'
import { makeCode } from './code'
import { senderOf, sharedResultOf } from './sender'
import { resultText } from '../wording/results'

/** A word game has no limit on rows, and a message should fit on a phone. */
const MAX_ROWS = 15
const PICTURES = { black: '⚫', white: '⚪', none: '➖' }

/**
 * What Copy result gives for a finished round: its pins and its code, and no guess. `began` is the
 * round's date, and `name` its player's, which is empty for the guest.
 */
export function summaryOf(
  round: Round,
  title: string,
  began: string,
  t: Translator,
  name = '',
): string {
  const { setup, origin, day: date = began } = round
  return [
    origin === 'daily'
      ? t('share.summary.daily', { game: title, date: dateText(t, date, { dateStyle: 'long' }) })
      : t('share.summary.title', { game: title }),
    resultText(t, sharedResultOf(round), setup),
    ...pinLines(round),
    t('share.summary.invite'),
    codeOfRound(round, began, t, name),
  ].join('\n')
}

/** The code of a finished round. With a name, it also carries the result. */
export function codeOfRound(round: Round, began: string, t: Translator, name: string): string {
  const { setup, secret, given, day: date = began } = round
  const language = setup.language ?? t.language
  return makeCode({ setup, secret, language, date, given, sender: senderOf(name, round) })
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
