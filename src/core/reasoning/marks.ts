import { markOfTile, markPlace, markSymbol, type Notes } from '../game/notes'
import type { PinRules } from '../game/rules'
import { isPlace, type Fact } from './known'

/** What the player's notes say. */
export function factsOfNotes({ alphabet, length }: PinRules, notes: Notes): Fact[] {
  return [...alphabet].flatMap((symbol) => {
    const places = Array.from({ length }, (_, field): Fact[] => {
      const mark = markOfTile(notes, symbol, field)
      return mark === 'placed' || mark === 'notHere'
        ? [{ symbol, field, is: mark === 'placed' }]
        : []
    })
    const mark = notes[symbol]
    return [...(mark ? [{ symbol, times: 1, is: mark !== 'out' }] : []), ...places.flat()]
  })
}

/** Notes have no way to say how often a symbol occurs, so they keep only that it does. */
export function notesWith(notes: Notes, facts: readonly Fact[]): Notes {
  return facts.reduce((next, fact) => {
    const { symbol, is } = fact
    if (isPlace(fact)) return markPlace(next, symbol, fact.field, is)
    if (is) return next[symbol] === 'placed' ? next : markSymbol(next, symbol, 'in')
    return fact.times === 1 ? markSymbol(next, symbol, 'out') : next
  }, notes)
}

/** What a puzzle's pencil marks say: for each field, the symbols that are crossed out. */
export function factsOfPencil(
  { alphabet, length }: PinRules,
  crossedOut: readonly string[],
): Fact[] {
  const symbols = [...alphabet]
  const fields = Array.from({ length }, (_, field) => crossedOut[field] ?? '')
  const out = symbols.filter((symbol) => fields.every((crossed) => crossed.includes(symbol)))
  return [
    ...out.map((symbol) => ({ symbol, times: 1, is: false })),
    ...fields.flatMap((crossed, field) => {
      const left = symbols.filter((symbol) => !crossed.includes(symbol))
      const gone = [...crossed].map((symbol) => ({ symbol, field, is: false }))
      return left.length === 1 ? [...gone, { symbol: left[0]!, field, is: true }] : gone
    }),
  ]
}

/** Where a fact shows a mark to be wrong, that mark is rubbed out. */
export function pencilWith(
  { alphabet, length }: PinRules,
  crossedOut: readonly string[],
  facts: readonly Fact[],
): string[] {
  const only = (keeps: (symbol: string) => boolean): string => [...alphabet].filter(keeps).join('')
  const start = Array.from({ length }, (_, field) => crossedOut[field] ?? '')
  return facts.reduce((fields, fact) => {
    const { symbol, is } = fact
    const isNowhere = fields.every((crossed) => crossed.includes(symbol))
    return fields.map((crossed, field) => {
      if (isPlace(fact) ? fact.field !== field : !is && fact.times > 1) return crossed
      if (is && isPlace(fact)) return only((other) => other !== symbol)
      if (is) return isNowhere ? crossed.replace(symbol, '') : crossed
      const more = only((other) => other === symbol || crossed.includes(other))
      return more === alphabet ? symbol : more
    })
  }, start)
}
