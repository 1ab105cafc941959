import type { Pins } from '../game/clue'
import { rowsOf, statusOf, type Round } from '../game/round'
import { rulesOf } from '../game/setup'
import type { Translator } from '../text/translator'
import { dateText } from '../stats/wording'
import { makeCode } from './code'

/** A word game has no limit on rows, and a message should fit on a phone. */
const MAX_ROWS = 15

/** What Copy result gives for a finished round: its pins and its code, and no guess. */
export function summaryOf(round: Round, title: string, date: string, t: Translator): string {
  const { setup, secret, origin } = round
  const { outcome, guesses, hinted } = statusOf(round)
  return [
    origin === 'daily'
      ? t('share.summary.daily', { game: title, date: dateText(t, date, { dateStyle: 'long' }) })
      : t('share.summary.title', { game: title }),
    t(outcome === 'won' ? 'share.summary.won' : 'share.summary.lost', {
      guesses,
      hinted: String(hinted),
    }),
    ...pinLines(round),
    t('share.summary.invite'),
    makeCode({ setup, secret, language: setup.language ?? t.language, date }),
  ].join('\n')
}

function pinLines(round: Round): string[] {
  const rules = rulesOf(round.setup)
  const clues = rowsOf(round).map(({ clue }) => clue)
  // Higher and lower stay out: they would spell the number to anyone who halves the range.
  if (rules.kind === 'range') return [clues.map((c) => (c === 'correct' ? '🎯' : '➖')).join('')]
  const lines = (clues as Pins[]).map(
    ({ black, white }) =>
      '⚫'.repeat(black) + '⚪'.repeat(white) + '➖'.repeat(rules.length - black - white),
  )
  return lines.length > MAX_ROWS ? [...lines.slice(0, 4), '⋮', ...lines.slice(5 - MAX_ROWS)] : lines
}
