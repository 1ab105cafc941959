import { stampOf } from '../../core/basics/stamp'
import * as drafts from '../../core/game/draft'
import type { Draft } from '../../core/game/draft'
import { codeName, refusalMessage, symbolName } from '../../core/wording/names'
import { symbolsIn } from '../../core/words/spelling'
import type { Environment } from './environment'
import type { Table } from './table.svelte'

/** What the player does to the row in play. */
export interface Typing {
  /** A symbol from a key, on screen or real. It may be several, as Ä is in German. */
  type(text: string): void
  paste(text: string): void
  /** A command's symbols, field by field, which no feature takes as typing. A gap leaves its field as it is. */
  fill(symbols: readonly (string | undefined)[]): void
  /** Higher/lower has one field, which is edited as any text field is. */
  setNumber(text: string): void
  /** Puts a played row's guess into the row in play. */
  copyRow(row: number): void
  /** A piece that is dropped on a field. */
  put(symbol: string, field: number): void
  /** A piece that is carried to another field changes places with what is there. */
  swap(from: number, to: number): void
  /** A piece that is carried off the row. */
  remove(field: number): void
  selectField(field: number): void
  moveCursor(step: number): void
  backspace(): void
  deleteSelected(): void
  erase(): void
  /** Without a field, only a selected one: a space typed between two digits must hold nothing. */
  toggleHold(field?: number): void
}

export function createTyping({ session, clock, emit, hooks }: Environment, table: Table): Typing {
  const { t, tell } = session

  function type(text: string): void {
    const symbols = table.rules?.kind === 'range' ? [...text] : acceptable(text)
    const forRow = symbols.filter((symbol) => !hooks.takesSymbol(symbol))
    const draft = openDraft()
    if (!draft) return
    const fields = drafts.fieldsFor(draft, forRow.length)
    if (fields) fields.forEach((field, at) => placeSymbol(forRow[at] ?? '', field))
    else if (drafts.isFull(draft) && table.situation.pins) table.refuse(t('refusal.full'))
    else refuse('tooLong')
  }

  function paste(text: string): void {
    if (table.rules?.kind === 'range') return setNumber(text.trim())
    const draft = openDraft()
    const symbols = acceptable(text)
    if (!draft || symbols.length === 0) return
    const pasted = drafts.paste(draft, symbols)
    if (!pasted) return refuse('tooLong')
    setDraft(pasted)
    table.showRemark(t('board.pasted'))
  }

  function fill(symbols: readonly (string | undefined)[]): void {
    const { rules } = table
    const before = openDraft()
    if (!rules || !before) return
    // A number takes the place of the whole entry.
    let draft = rules.kind === 'range' ? drafts.emptyDraft(before.fields.length) : before
    for (const [field, symbol] of symbols.entries()) {
      if (symbol && draft.fields[field] !== symbol) {
        draft = drafts.place(drafts.select(draft, field), symbol)
      }
    }
    setDraft({ ...draft, selected: null })
    const names = draft.fields.map((one) =>
      one ? symbolName(t, rules, one) : t('access.state.blank'),
    )
    const isWhole = rules.kind === 'range' || drafts.isFull(draft)
    const filled = isWhole ? codeName(t, rules, drafts.textOf(draft)) : names.join(', ')
    table.showRemark(t('board.filled', { symbols: filled }))
  }

  function setNumber(text: string): void {
    const { round } = table
    const before = openDraft()
    if (!round || !before) return
    const [old, typed] = [before.fields.filter((symbol) => symbol !== null), [...text]]
    const after = drafts.paste(drafts.emptyDraft(before.fields.length), typed)
    if (!after) return refuse('tooLong')
    setDraft(after)
    const [kind, longer, shorter] =
      typed.length < old.length
        ? (['erased', old, typed] as const)
        : (['placed', typed, old] as const)
    const field = longer.findIndex((symbol, index) => symbol !== shorter[index])
    const symbol = longer[field]
    if (symbol) emit({ type: kind, round, symbol, field, expected: true })
  }

  function copyRow(row: number): void {
    const { rules } = table
    const draft = openDraft()
    const guess = table.rows[row]?.guess
    const copied =
      draft && guess && drafts.paste(drafts.emptyDraft(draft.fields.length), [...guess])
    if (!rules || !copied) return
    setDraft(copied)
    table.showRemark(t('board.copied', { row: row + 1, guess: codeName(t, rules, guess) }))
  }

  function swap(from: number, to: number): void {
    const { round } = table
    const draft = openDraft()
    const symbol = draft?.fields[from]
    if (!round || !symbol || from === to) return
    setDraft(drafts.swap(draft, from, to))
    emit({ type: 'placed', round, symbol, field: to, expected: false })
  }

  function remove(field: number): void {
    const draft = openDraft()
    if (draft) empty(field, { ...drafts.emptyField(draft, field), selected: null })
  }

  function selectField(field: number): void {
    const draft = openDraft()
    if (draft) table.revise({ draft: drafts.select(draft, field) })
  }

  function moveCursor(step: number): void {
    const draft = openDraft()
    if (draft) selectField(drafts.cursorOf(draft) + step)
  }

  function backspace(): void {
    const draft = openDraft()
    if (draft) empty(drafts.lastFilled(draft), drafts.backspace(draft))
  }

  function deleteSelected(): void {
    const draft = openDraft()
    if (draft) empty(drafts.cursorOf(draft), drafts.emptyField(draft, drafts.cursorOf(draft)))
  }

  function erase(): void {
    const draft = openDraft()
    if (!draft) return
    setDraft(drafts.emptyDraft(draft.fields.length))
    emit({ type: 'cleared' })
  }

  function toggleHold(chosen?: number): void {
    const { round } = table
    const draft = openDraft()
    const field = chosen ?? draft?.selected ?? null
    if (!round || !draft || field === null) return
    const symbol = draft.fields[field]
    if (!symbol) return table.refuse(t('refusal.nothingToHold'))
    // The next symbol must not land on what has just been held.
    setDraft({ ...drafts.toggleHold(draft, field), selected: null })
    const held = !draft.held.includes(field)
    table.remark = held ? { text: t('board.heldNote', { field: field + 1 }), refusal: false } : null
    emit({ type: 'held', round, symbol, field, held })
  }

  function placeSymbol(symbol: string, field: number): void {
    const { round } = table
    const draft = openDraft()
    if (!round || !draft) return
    setDraft(drafts.place(drafts.select(draft, field), symbol))
    const expected = field === (draft.order.at(-1) ?? -1) + 1
    emit({ type: 'placed', round, symbol, field, expected })
  }

  function empty(field: number | null, after: Draft): void {
    const { round } = table
    const before = openDraft()
    const symbol = field !== null && before?.fields[field]
    if (!round || !symbol) return
    setDraft(after)
    const expected = field === before.fields.findLastIndex((filled) => filled !== null)
    emit({ type: 'erased', round, symbol, field, expected })
  }

  /** The symbols in a text; none, and a message, if the game does not have one of them. */
  function acceptable(text: string): string[] {
    const { rules, round } = table
    if (!table.playing || rules?.kind !== 'pins') return []
    const symbols = symbolsIn(text, round?.setup.language ?? t.language)
    if (symbols.every((symbol) => rules.alphabet.includes(symbol))) return symbols
    refuse('symbol')
    return []
  }

  function refuse(refusal: 'symbol' | 'tooLong'): void {
    if (table.rules) table.refuse(tell(refusalMessage(table.rules, refusal)))
  }

  function openDraft(): Draft | undefined {
    return table.playing ? table.play?.draft : undefined
  }

  function setDraft(draft: Draft): void {
    if (table.remark?.refusal) table.remark = null
    table.revise({ draft, began: table.play?.began ?? stampOf(clock.now()) })
  }

  return {
    type,
    paste,
    fill,
    setNumber,
    copyRow,
    put: placeSymbol,
    swap,
    remove,
    selectField,
    moveCursor,
    backspace,
    deleteSelected,
    erase,
    toggleHold,
  }
}
