import type { PinRules } from '../game/rules'
import { isPlace, Known, type Fact, type Part } from '../reasoning/known'
import { fieldsOf } from '../reasoning/position'
import type { Reason, Step } from '../reasoning/step'
import { listOf, symbolName } from './names'
import type { Translator } from '../text/translator'

/** How a fact is brought in: by itself, as a conclusion, within a supposition, or as one. */
type Lead = 'plain' | 'so' | 'then' | 'suppose'

/** These only recall what is known, and are left out where nothing is. */
const ASIDES: Reason['key'][] = ['reason.cannotEarn', 'reason.earns', 'reason.earnsBlack']

/** A piece of an explanation that is shown, and lit on the board, by itself. */
export interface Passage {
  text: string
  step: Step
  /** What is proved once it has been read. Within a supposition, that is nothing until the end. */
  proves: Fact[]
}

/** One passage for each step; for a supposition, one for each of its links. */
export function passagesOf(t: Translator, rules: PinRules, steps: readonly Step[]): Passage[] {
  return steps.flatMap((step, index) => {
    const { supposed, chain, facts } = step
    if (!supposed || !chain) {
      return { step, text: linkText(t, rules, step, 'so', steps[index - 1]?.facts), proves: facts }
    }
    return chain.map((link, at) => {
      const sentences = [linkText(t, rules, link, 'then', chain[at - 1]?.facts ?? [supposed])]
      if (at === 0) sentences.unshift(factText(t, rules, [supposed], 'suppose'))
      const isLast = at === chain.length - 1
      if (isLast) sentences.push(t('reason.impossible'), factText(t, rules, facts, 'so'))
      return { step: link, text: sentences.join(' '), proves: isLast ? facts : [] }
    })
  })
}

export function stepText(t: Translator, rules: PinRules, ...steps: Step[]): string {
  return passagesOf(t, rules, steps)
    .map(({ text }) => text)
    .join(' ')
}

/** What the sentence before has `said` is not recalled again. */
function linkText(
  t: Translator,
  rules: PinRules,
  step: Step,
  lead: Lead,
  said: Fact[] = [],
): string {
  const known = Known.of(rules, said)
  // Where red is ruled out, a second red need not be named.
  const unsaid = (gone: Part[] = []): Part[] =>
    gone.some((part) => known.isOpen(part))
      ? gone.filter((part, at) => gone.findIndex(({ symbol }) => symbol === part.symbol) === at)
      : []
  const rows = { rows: rowList(t, step.rows), rowCount: step.rows.length }
  const sentences = step.because.flatMap((reason) => {
    const { key, these, those } = reason
    if (key === 'reason.cannotEarn') reason = { key, these: unsaid(these) }
    if (key === 'reason.lastField' && known.min(these![0]!.symbol) >= reason.count!) {
      reason = { ...reason, key: 'reason.onlyField' }
    }
    if (key === 'reason.pinsNeeded') reason = { ...reason, those: unsaid(those) }
    return ASIDES.includes(key) && !reason.these?.length ? [] : sentence(t, rules, reason, rows)
  })
  const groups = step.rule === 'sumRows' ? byBound(step.facts) : [step.facts]
  const conclusions = (step.saysAll ? [] : groups)
    .filter(({ length }) => length > 0)
    .map((facts, at) => factText(t, rules, facts, at ? 'plain' : lead))
  return [...sentences, ...conclusions].join(' ')
}

/** What is in or out, then what occurs once at most, and so on: too much for one sentence. */
function byBound(facts: readonly Fact[]): Fact[][] {
  const boundOf = (fact: Fact): number => (isPlace(fact) || fact.is ? 1 : fact.times)
  const bounds = [...new Set(facts.map(boundOf))].sort((one, other) => one - other)
  return bounds.map((bound) => facts.filter((fact) => boundOf(fact) === bound))
}

/** Facts in one sentence, where that is plain: `So the secret has green, but not red.` */
export function factText(
  t: Translator,
  rules: PinRules,
  facts: readonly Fact[],
  lead: Lead = 'plain',
): string {
  const say = (reason: Reason): string => sentence(t, rules, reason, { lead })
  const inTurn = (groups: Fact[][]): string =>
    groups.map((group, at) => factText(t, rules, group, at ? 'plain' : lead)).join(' ')
  const these = facts.filter(({ is }) => is)
  const those = facts.filter(({ is }) => !is)
  // "The secret has T, but not T in field 4" is no English, so each kind of fact gets its sentence.
  if (facts.every(({ symbol }) => symbol === facts[0]!.symbol)) {
    const kinds = [these, those.filter((fact) => !isPlace(fact)), those.filter(isPlace)]
    const groups = kinds.filter(({ length }) => length > 0)
    if (groups.length > 1) return inTurn(groups)
  }
  if (these.length > 0 && those.length > 0) {
    return say({ key: 'reason.fact.hasAndLacks', these, those })
  }
  const is = these.length > 0
  const symbols = [...new Set(facts.map(({ symbol }) => symbol))].map((symbol) => ({
    symbol,
    times: 1,
  }))
  const bare = { these: symbols, those: symbols }
  if (symbols.length === 1 && facts.every(isPlace)) {
    const key = is ? 'reason.fact.at' : 'reason.fact.notAt'
    return say({ key, ...bare, fields: fieldsOf(facts) })
  }
  // "Red in fields 1 and 2 and blue in field 3" is hard to take in, so each gets its sentence.
  if (facts.every(isPlace) && symbols.length < facts.length) {
    const about = ({ symbol }: Part): Fact[] => facts.filter((fact) => fact.symbol === symbol)
    return inTurn(symbols.map(about))
  }
  const [times, mixed] = new Set(facts.map((fact) => (isPlace(fact) ? 0 : fact.times)))
  if (times && mixed === undefined) {
    if (times === 1) return say({ key: is ? 'reason.fact.in' : 'reason.fact.out', ...bare })
    if (!is) return say({ key: 'reason.fact.atMost', ...bare, count: times - 1 })
    if (symbols.length === 1) return say({ key: 'reason.fact.atLeast', ...bare, count: times })
  }
  return say({ key: is ? 'reason.fact.has' : 'reason.fact.lacks', these, those })
}

/** `1, 3 and 4`, for rows or fields that count from 0. */
export function rowList(t: Translator, rows: readonly number[]): string {
  return listOf(t, numbered(rows))
}

function numbered(indexes: readonly number[]): string[] {
  return indexes.toSorted((one, other) => one - other).map((index) => String(index + 1))
}

function sentence(t: Translator, rules: PinRules, reason: Reason, more: object): string {
  const { key, row = 0, other = 0, fields = [], count = 0, limit = 0 } = reason
  const these = partNames(t, rules, reason.these, key.startsWith('reason.fact.has'))
  const those = partNames(t, rules, reason.those)
  const anyOf = new Intl.ListFormat(t.language === 'en' ? 'en-GB' : t.language, {
    type: 'disjunction',
  })
  const text = t(key, {
    symbols: rules.symbols,
    row: row + 1,
    other: other + 1,
    these: listOf(t, these),
    theseCount: these.length,
    those: listOf(t, those),
    anyOfThose: anyOf.format(those),
    thoseCount: those.length,
    fields: rowList(t, fields),
    anyField: anyOf.format(numbered(fields)),
    fieldCount: fields.length,
    count,
    countWord: t('reason.number', { n: count }),
    limit,
    limitWord: t('reason.number', { n: limit }),
    ...more,
  })
  // A sentence may start with a colour's name.
  return text.replace(/(?<=^|\. )\p{Ll}/gu, (letter) => letter.toUpperCase())
}

/**
 * `green`, `green (twice)`, `a second green`, `green in fields 1 and 3`. What the secret is `found`
 * to have is `green (at least twice)`, since the first green may be news too.
 */
function partNames(
  t: Translator,
  rules: PinRules,
  parts: readonly Part[] = [],
  found = false,
): string[] {
  const { symbols } = rules
  // Last, or "a second yellow and pink" could mean a second pink.
  const isLater = (part: Part): number => Number(!isPlace(part) && part.times > 1)
  const sorted = parts.toSorted((one, other) => isLater(one) - isLater(other))
  return [...new Set(sorted.map(({ symbol }) => symbol))].flatMap((one) => {
    const name = symbolName(t, rules, one)
    const symbol = t('reason.symbol', { symbols, symbol: name })
    const own = parts.filter((part) => part.symbol === one)
    const fields = fieldsOf(own)
    const copies = own.flatMap((part) => (isPlace(part) ? [] : part.times))
    const count = found ? Math.max(0, ...copies) : copies.length
    let names = copies.map((n) => t('reason.copy', { symbols, symbol: name, n }))
    if (copies[0] === 1 || (found && count > 0)) {
      const values = { symbol, count, countWord: t('reason.number', { n: count }) }
      names = [count === 1 ? symbol : t(found ? 'reason.atLeastTimes' : 'reason.repeated', values)]
    }
    if (fields.length === 0) return names
    const place = { symbol, fields: rowList(t, fields), fieldCount: fields.length }
    return [...names, t('reason.place', place)]
  })
}
