import { has, lacks } from '../known'
import { outside } from '../outside'
import type { Finding, Rule } from '../step'

export const firstDigit: Rule = {
  name: 'firstDigit',
  tier: 0,
  find({ rules }) {
    if (rules.leadingZero) return []
    const facts = [{ symbol: '0', field: 0, is: false }]
    return [{ rows: [], given: [], facts, because: [{ key: 'reason.firstDigit' }], saysAll: true }]
  },
}

/** A field with one symbol left. */
export const lastSymbol: Rule = {
  name: 'lastSymbol',
  tier: 0,
  find: ({ rules, known }) =>
    known.placed.flatMap((placed, field): Finding | [] => {
      const [symbol, second] = placed ? [] : known.symbolsFor(field)
      if (!symbol || second) return []
      const others = [...rules.alphabet].filter((other) => other !== symbol)
      return {
        rows: [],
        given: others.map((other) => lacks({ symbol: other, field })),
        facts: [has({ symbol, field })],
        because: [{ key: 'reason.lastSymbol', these: [{ symbol, times: 1 }], fields: [field] }],
        saysAll: true,
      }
    }),
}

/** Enough symbols are known to fill the secret. */
export const fullSecret: Rule = {
  name: 'fullSecret',
  tier: 0,
  find(position) {
    const found = outside(position, '', position.rules.length)
    if (found?.kind !== 'taken') return []
    const { these, given, facts } = found
    return [{ rows: [], given, facts, because: [{ key: 'reason.full', these }], saysAll: true }]
  },
}

/** Only just enough symbols are left to fill the secret. */
export const fewSymbols: Rule = {
  name: 'fewSymbols',
  tier: 0,
  find(position) {
    const found = outside(position, '', position.rules.length)
    if (found?.kind !== 'needed') return []
    const { these, given, facts } = found
    const because = [{ key: 'reason.fewSymbols', these } as const]
    return [{ rows: [], given, facts, because, saysAll: true }]
  },
}

/** A symbol with only as many fields left as it needs, or with too few to occur any more often. */
export const lastField: Rule = {
  name: 'lastField',
  tier: 0,
  find(position) {
    const { rules, known } = position
    const findings: Finding[] = []
    for (const symbol of rules.alphabet) {
      if (known.max(symbol) === 0) continue
      const fields = known.fieldsFor(symbol)
      const count = fields.length
      const further = { symbol, times: count + 1 }
      const fills = count === known.min(symbol) && fields.some((field) => !known.placed[field])
      if (!fills && !(known.isOpen(further) && position.matters(further))) continue

      const these = [{ symbol, times: 1 }]
      const elsewhere = [...known.placed.keys()].filter((field) => !fields.includes(field))
      const given = elsewhere.map((field) => lacks({ symbol, field }))
      if (fills) {
        findings.push({
          rows: [],
          given: [...given, has({ symbol, times: count })],
          facts: fields.map((field) => has({ symbol, field })),
          because: [{ key: 'reason.lastField', these, fields, count }],
          saysAll: true,
        })
      } else {
        const key = count === 0 ? 'reason.noField' : 'reason.fewFields'
        const because = [{ key, these, fields } as const]
        findings.push({ rows: [], given, facts: [lacks(further)], because })
      }
    }
    return findings
  },
}

/** A symbol that is placed as often as it can occur is in no other field. */
export const usedUp: Rule = {
  name: 'usedUp',
  tier: 0,
  find: ({ rules, known }) =>
    known.placed.flatMap((symbol, first): Finding | [] => {
      if (!symbol || known.placed.indexOf(symbol) < first) return []
      const possible = known.fieldsFor(symbol)
      const fields = possible.filter((field) => known.placed[field])
      const count = fields.length
      if (count !== known.max(symbol) || count === possible.length) return []
      const key = rules.secretRepeats ? 'reason.usedUp' : 'reason.noRepeats'
      return {
        rows: [],
        given: [
          ...fields.map((field) => has({ symbol, field })),
          lacks({ symbol, times: count + 1 }),
        ],
        facts: possible
          .filter((field) => !fields.includes(field))
          .map((field) => lacks({ symbol, field })),
        because: [{ key, these: [{ symbol, times: 1 }], fields, count }],
        saysAll: true,
      }
    }),
}
