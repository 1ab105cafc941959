import { cursorOf } from '../../../core/game/draft'
import { playerName } from '../../../core/wording/names'
import {
  boardReading,
  draftReading,
  glance,
  spelledRow,
  statusReading,
} from '../../../core/wording/readings'
import { spokenSymbol } from '../../../core/wording/row-speech'
import { rowSentences, sentences } from '../../../core/wording/sentences'
import type { Sentence } from '../../../core/wording/speech'
import { afterPaint } from '../../shared/after-paint'
import { focusedRow } from '../../shared/focus'
import { systemOf } from '../../shared/speech/system'
import { describeRow } from '../board'
import type { App } from '../feature'

const FIELD_KEYS = /^(ArrowLeft|ArrowRight|Home|End)$/

export function repeatClue(app: App): void {
  const { session, table, t } = app
  const form = session.settings.shortSpeech ? 'short' : 'full'
  if (table.round) answerWithRow(app, -1, rowSentences(t, table.round, -1, form))
}

/** The row that has the focus, or else the last one. */
export function spellRow(app: App): void {
  const { session, table, t } = app
  const row = focusedRow() ?? -1
  if (!table.round) return
  answerWithRow(app, row, spelledRow(t, table.round, row, session.settings.spellingAlphabet))
}

export function readDraft({ session, speech, table, t }: App): void {
  if (table.play) speech.answer([draftReading(t, table.play, session.settings.spellingAlphabet)])
}

export function readStatus(app: App): void {
  const { speech, table, t } = app
  const { play } = table
  if (!play) return
  const player = t('access.playing', { name: playerName(t, table.playerOf(play)) })
  speech.answer([...statusReading(t, play, aids(app)), ...sentences(t, player)])
}

export function readBoard(app: App): void {
  const { session, speech, table, t } = app
  if (!table.play) return
  speech.answer(boardReading(t, table.play, aids(app), session.settings.shortSpeech))
}

/**
 * Says where an arrow key has led in the row in play, if nothing else does: when the focus has not
 * moved, and under Orca, which reads the character at the caret in place of the field's name.
 */
export function readAfterArrow(app: App, { key, target }: KeyboardEvent): void {
  const { session, speech, table, t } = app
  if (!FIELD_KEYS.test(key) && key !== 'ArrowDown') return
  afterPaint(() => {
    const { play, rules } = table
    const focused = document.activeElement
    if (!play || rules?.kind !== 'pins' || !focused?.matches('[data-slot]')) return
    const mayBeOrca = !session.settings.speech && systemOf(navigator.platform) === 'linux'
    if (focused !== target && !mayBeOrca) return
    if (key === 'ArrowDown') return speech.say(draftReading(t, play, false).parts)
    const field = cursorOf(play.draft)
    const filled = play.draft.fields[field]
    const symbol = filled ? spokenSymbol(t, rules, filled) : t('access.state.blank')
    speech.say(t('board.fieldHolding', { field: field + 1, symbol }))
  })
}

function answerWithRow(app: App, row: number, reading: Sentence[]): void {
  const { speech, t } = app
  const more = reading.length > 0 ? describeRow(app, row) : t('access.noRows')
  speech.answer([...reading, ...sentences(t, more)])
}

function aids({ features, session, table, t }: App): string[] {
  return [
    ...features.flatMap((feature) => feature.describeStatus?.() ?? []),
    ...(table.play ? glance(t, table.play, session.settings.tips) : []),
  ]
}
