import { openRange, ruledOut } from '../../core/game/deductions'
import { playerName, symbolName } from '../../core/text/names'
import { draftReading, spelledRow, statusReading } from '../../core/text/readings'
import { rowSentences, sentence } from '../../core/text/sentences'
import type { Sentence } from '../../core/text/speech'
import { focusedRow } from '../state/focus'
import { session, t } from '../state/session.svelte'
import { playerOf, table } from '../state/table.svelte'
import { answer } from './announcer.svelte'

export function repeatClue(): void {
  if (table.round) answerWithRow(rowSentences(t, table.round, -1))
}

/** The row that has the focus, or else the last one. */
export function spellRow(): void {
  const { spellingAlphabet } = session.settings
  if (table.round) answerWithRow(spelledRow(t, table.round, focusedRow() ?? -1, spellingAlphabet))
}

export function readDraft(): void {
  if (table.play) answer([draftReading(t, table.play, session.settings.spellingAlphabet)])
}

export function readStatus(): void {
  const { play, playing } = table
  if (!play) return
  const player = t('access.playing', { name: playerName(t, playerOf(play)) })
  answer([...statusReading(t, play, playing ? aids() : []), sentence(t, player)])
}

function answerWithRow(row: Sentence[]): void {
  answer(row.length > 0 ? row : [sentence(t, t('access.noRows'))])
}

/** What a sighted player gets at a glance from the number line or the dimmed keys. */
function aids(): string[] {
  const { rules, rows } = table
  if (!rules) return []
  if (rules.kind === 'range') return [t('board.range', openRange(rows, rules.max))]
  const out = ruledOut(rows)
  if (!session.settings.tips || out.size === 0) return []
  const symbols = [...rules.alphabet].filter((symbol) => out.has(symbol))
  const names = symbols.map((symbol) => symbolName(t, rules, symbol))
  return [t('access.ruledOut', { symbols: names.join(', ') })]
}
