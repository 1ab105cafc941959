import { openRange, ruledOut } from '../../../core/game/deductions'
import { playerName, symbolName } from '../../../core/text/names'
import { draftReading, spelledRow, statusReading } from '../../../core/text/readings'
import { rowSentences, sentence } from '../../../core/text/sentences'
import type { Sentence } from '../../../core/text/speech'
import { focusedRow } from '../../shared/focus'
import type { App } from '../feature'

export function repeatClue(app: App): void {
  const { table, t } = app
  if (table.round) answerWithRow(app, rowSentences(t, table.round, -1))
}

/** The row that has the focus, or else the last one. */
export function spellRow(app: App): void {
  const { session, table, t } = app
  const { spellingAlphabet } = session.settings
  if (table.round)
    answerWithRow(app, spelledRow(t, table.round, focusedRow() ?? -1, spellingAlphabet))
}

export function readDraft({ session, speech, table, t }: App): void {
  if (table.play) speech.answer([draftReading(t, table.play, session.settings.spellingAlphabet)])
}

export function readStatus(app: App): void {
  const { speech, table, t } = app
  const { play, playing } = table
  if (!play) return
  const player = t('access.playing', { name: playerName(t, table.playerOf(play)) })
  speech.answer([...statusReading(t, play, playing ? aids(app) : []), sentence(t, player)])
}

function answerWithRow({ speech, t }: App, row: Sentence[]): void {
  speech.answer(row.length > 0 ? row : [sentence(t, t('access.noRows'))])
}

/** What a sighted player gets at a glance from the number line or the dimmed keys. */
function aids({ session, table, t }: App): string[] {
  const { rules, rows } = table
  if (!rules) return []
  if (rules.kind === 'range') return [t('board.range', openRange(rows, rules.max))]
  const out = ruledOut(rows)
  if (!session.settings.tips || out.size === 0) return []
  const symbols = [...rules.alphabet].filter((symbol) => out.has(symbol))
  const names = symbols.map((symbol) => symbolName(t, rules, symbol))
  return [t('access.ruledOut', { symbols: names.join(', ') })]
}
