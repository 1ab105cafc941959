import { copiesBetween, has, lacks, type Fact } from '../known'
import { fieldsOf, leftOf, type Position, type Tally } from '../position'
import { stepOf, type Reason, type Step } from '../step'

function clash(given: Fact[], because: Reason[], pins?: 'black'): Step {
  const rows = because.slice(-1).flatMap(({ row }) => row ?? [])
  return stepOf({ name: 'clash', tier: 0, pins }, { rows, given, facts: [], because })
}

/** The ways in which what is known cannot be so. One of them ends each supposition. */
export function clashes(position: Position): Step[] {
  return [
    ...position.pins.flatMap((tally) => pinClash(tally) ?? []),
    ...position.blacks.flatMap((tally) => blackClash(tally) ?? []),
    ...secretClashes(position),
  ]
}

function pinClash(tally: Tally): Step | null {
  const { row, pins: count, sure, open, gone } = tally
  if (sure.length > count) {
    const these = sure.slice(0, count + 1)
    const reason: Reason = { key: 'reason.clash.manyPins', row, these, count, limit: these.length }
    return clash(these.map(has), [reason])
  }
  if (sure.length + open.length >= count) return null
  return clash(gone.map(lacks), [{ key: 'reason.clash.fewPins', row, these: leftOf(tally), count }])
}

function blackClash(tally: Tally): Step | null {
  const { row, pins: count, sure, open, gone } = tally
  if (sure.length > count) {
    const these = sure.slice(0, count + 1)
    const reason: Reason = {
      key: 'reason.clash.manyBlacks',
      row,
      these,
      count,
      limit: these.length,
    }
    return clash(these.map(has), [reason], 'black')
  }
  if (sure.length + open.length >= count) return null
  const fields = fieldsOf(leftOf(tally))
  return clash(gone.map(lacks), [{ key: 'reason.clash.fewBlacks', row, fields, count }], 'black')
}

function secretClashes({ rules, known }: Position): Step[] {
  const symbols = [...rules.alphabet]
  const fields = [...known.placed.keys()]
  const found: Step[] = []
  for (const field of fields) {
    if (known.symbolsFor(field).length > 0) continue
    const given = symbols.map((symbol) => lacks({ symbol, field }))
    found.push(clash(given, [{ key: 'reason.clash.emptyField', fields: [field] }]))
  }

  let [least, most] = [0, 0]
  for (const symbol of symbols) {
    const [min, max] = [known.min(symbol), known.max(symbol)]
    least += min
    most += max
    if (min === 0) continue
    const needed = { symbol, times: min }
    if (min > max) {
      const these = [{ symbol, times: 1 }]
      const reason: Reason = { key: 'reason.clash.tooOften', these, count: min, limit: max }
      found.push(clash([has(needed), lacks({ symbol, times: max + 1 })], [reason]))
    } else if (known.fieldsFor(symbol).length < min) {
      const closed = fields.filter((field) => !known.can(symbol, field))
      const given = [has(needed), ...closed.map((field) => lacks({ symbol, field }))]
      found.push(clash(given, [{ key: 'reason.clash.noField', these: [needed] }]))
    }
  }

  const count = rules.length
  if (least > count) {
    const these = symbols.flatMap((symbol) => copiesBetween(symbol, 0, known.min(symbol)))
    found.push(clash(these.map(has), [{ key: 'reason.clash.overfull', these, count }]))
  } else if (most < count) {
    const given = symbols.map((symbol) => lacks({ symbol, times: known.max(symbol) + 1 }))
    found.push(clash(given, [{ key: 'reason.clash.unfilled', count }]))
  }
  return found
}
