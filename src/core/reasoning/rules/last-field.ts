import { has, lacks } from '../known'
import type { Finding, Rule } from '../step'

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
