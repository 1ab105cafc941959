/** The half-entered row. It knows no rules: any symbol goes into any field. */
export interface Draft {
  fields: (string | null)[]
  /** The filled fields, oldest first. */
  order: number[]
  /** The field that takes the next symbol instead of the first free one. */
  selected: number | null
  /** Fields whose symbols carry into the next row. */
  held: number[]
}

export function emptyDraft(length: number): Draft {
  return { fields: Array<null>(length).fill(null), order: [], selected: null, held: [] }
}

/** Where the next symbol goes; null in a full row with no selection. */
export function nextField(draft: Draft): number | null {
  const field = draft.selected ?? draft.fields.indexOf(null)
  return field < 0 ? null : field
}

/** The field that has the focus: where the next symbol goes, or in a full row the last one filled. */
export function cursorOf(draft: Draft): number {
  return nextField(draft) ?? draft.order.at(-1) ?? 0
}

export function place(draft: Draft, symbol: string): Draft {
  const field = nextField(draft)
  if (field === null) return draft
  return {
    ...draft,
    fields: draft.fields.with(field, symbol),
    order: [...without(draft.order, field), field],
    selected: null,
  }
}

export function select(draft: Draft, field: number): Draft {
  return { ...draft, selected: Math.max(0, Math.min(draft.fields.length - 1, field)) }
}

/** Empties a field and lets go of it. */
export function emptyField(draft: Draft, field: number): Draft {
  return {
    ...draft,
    fields: draft.fields.with(field, null),
    order: without(draft.order, field),
    held: without(draft.held, field),
  }
}

/** Two fields change their symbols. One that is left empty is let go. */
export function swap(draft: Draft, from: number, to: number): Draft {
  const put = (row: Draft, field: number, symbol?: string | null): Draft =>
    symbol ? place(select(row, field), symbol) : emptyField(row, field)
  return put(put(draft, from, draft.fields[to]), to, draft.fields[from])
}

/** The field that Backspace empties: the one filled most recently that is not held. */
export function lastFilled(draft: Draft): number | null {
  return draft.order.findLast((field) => !draft.held.includes(field)) ?? null
}

export function backspace(draft: Draft): Draft {
  const field = lastFilled(draft)
  return field === null ? draft : { ...emptyField(draft, field), selected: null }
}

export function toggleHold(draft: Draft, field: number): Draft {
  if (draft.held.includes(field)) return { ...draft, held: without(draft.held, field) }
  return draft.fields[field] ? { ...draft, held: [...draft.held, field] } : draft
}

/** The row that follows this one: empty but for the held fields. */
export function carryOver(draft: Draft): Draft {
  return {
    fields: draft.fields.map((symbol, field) => (draft.held.includes(field) ? symbol : null)),
    order: draft.order.filter((field) => draft.held.includes(field)),
    selected: null,
    held: draft.held,
  }
}

/**
 * The fields that several symbols at once go to, such as the AE of an Ä: from the selected field
 * on, or else the free ones. null if they do not all fit.
 */
export function fieldsFor(draft: Draft, count: number): number[] | null {
  const { fields, selected } = draft
  const open = [...fields.keys()].filter((field) =>
    selected === null ? fields[field] === null : field >= selected,
  )
  return open.length < count ? null : open.slice(0, count)
}

/** Symbols that fill the whole row replace it; fewer go in as if typed. null if they do not fit. */
export function paste(draft: Draft, symbols: string[]): Draft | null {
  const { length } = draft.fields
  const start = symbols.length === length ? emptyDraft(length) : draft
  const fields = fieldsFor(start, symbols.length)
  return (
    fields && fields.reduce((row, field, at) => place(select(row, field), symbols[at] ?? ''), start)
  )
}

export function isFull(draft: Draft): boolean {
  return !draft.fields.includes(null)
}

export function textOf(draft: Draft): string {
  return draft.fields.join('')
}

function without(fields: number[], field: number): number[] {
  return fields.filter((other) => other !== field)
}
