import { has, lacks, type Known, type Place } from '../known'
import { outside } from '../outside'
import type { ReadRow } from '../position'
import type { Finding, Rule } from '../step'

/** In a row without white pins, a symbol is in its place or earns nothing. */
export const noWhite: Rule = {
  name: 'noWhite',
  tier: 2,
  pins: 'white',
  find({ grouped, known }) {
    const rows = grouped.filter(({ black, white }) => white === 0 && black > 0)
    return [
      ...rows.flatMap((row) =>
        bySymbol(row, known).flatMap((own) => inOrOut(known, row.index, own) ?? []),
      ),
      ...rows.flatMap((row) => nowhereElse(known, row) ?? []),
    ]
  },
}

interface Own {
  symbol: string
  places: Place[]
}

function bySymbol({ copies, places }: ReadRow, known: Known): Own[] {
  return copies
    .filter(({ symbol, times }) => times === 1 && known.max(symbol) > 0)
    .map(({ symbol }) => ({ symbol, places: places.filter((place) => place.symbol === symbol) }))
}

function inOrOut(known: Known, row: number, { symbol, places }: Own): Finding | null {
  const these = [{ symbol, times: 1 }]
  if (places.every((place) => known.has(place) === false)) {
    const fields = places.map(({ field }) => field)
    const because = [{ key: 'reason.noWhiteOut', row, these, fields } as const]
    return { rows: [row], given: places.map(lacks), facts: these.map(lacks), because }
  }
  const count = places.length
  if (known.min(symbol) < count) return null
  const because = [{ key: 'reason.noWhiteIn', row, these, count } as const]
  return { rows: [row], given: [has({ symbol, times: count })], facts: places.map(has), because }
}

/** A secret may repeat a symbol elsewhere, but only if all that the row has of it are right. */
function nowhereElse(known: Known, row: ReadRow): Finding | null {
  const found = bySymbol(row, known).flatMap(({ symbol, places }) => {
    const further = { symbol, times: places.length + 1 }
    const reason = [further, ...places].find((part) => known.has(part) === false)
    const fields = known.fieldsFor(symbol).filter((field) => row.guess[field] !== symbol)
    return reason && fields.length > 0 ? { symbol, reason, fields } : []
  })
  if (found.length === 0) return null
  const these = found.map(({ symbol }) => ({ symbol, times: 1 }))
  return {
    rows: [row.index],
    given: found.map(({ reason }) => lacks(reason)),
    facts: found.flatMap(({ symbol, fields }) => fields.map((field) => lacks({ symbol, field }))),
    because: [{ key: 'reason.noWhiteElsewhere', row: row.index, these }],
    saysAll: true,
  }
}

/** For each field without a pin, the secret has a symbol that is missing from the row. */
export const missing: Rule = {
  name: 'missing',
  tier: 2,
  find: (position) =>
    position.pins.flatMap(({ row, guess, pins }): Finding | [] => {
      const limit = position.rules.length - pins
      const found = pins > 0 && limit > 0 && outside(position, guess, limit)
      if (!found) return []
      const { kind, these, given, facts } = found
      return {
        rows: [row],
        given,
        facts,
        because: [
          { key: 'reason.missing', row, count: pins, limit },
          { key: `reason.missing.${kind}`, these },
        ],
      }
    }),
}
