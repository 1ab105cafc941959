import { rowsOf, type Round } from '../../../core/game/round'
import type { PinRules } from '../../../core/game/rules'
import type { Words } from '../../../core/solver/position'
import { wordHintText } from '../../../core/wording/word-hints'
import { spell } from '../../../core/words/spelling'
import type { Solver } from '../../shared/solver/solver'
import type { App } from '../feature'
import type { Card } from './card'
import type { Knowledge } from './knowledge'

/** Between a fact of logic and a whole guess: what the possible words share, then the meaning. */
export async function wordCards(
  { api, t }: App,
  round: Round,
  asked: { rules: PinRules; words: Words },
  solver: Solver,
  { noted, told }: Knowledge,
): Promise<Card[]> {
  const { secret, setup } = round
  const { language = '', list } = setup
  const seen = [...told, ...noted]
  const hints = await solver.ask('wordHints', { ...asked, rows: rowsOf(round), seen })
  const cards = hints.map((hint): Card => ({ text: () => wordHintText(t, hint) }))
  const described = await api.describeWord({ language, list, word: secret })
  const whole = described.ok && described.value?.meaning
  if (!whole) return cards
  const meaning = whole.replace(/[\p{L}\p{M}]+/gu, (word) =>
    spell(word, language).includes(secret) ? '…' : word,
  )
  if (!/\p{L}/u.test(meaning)) return cards
  return [...cards, { text: () => t('lists.meaning', { meaning }) }]
}
