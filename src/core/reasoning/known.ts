import type { Code } from '../game/clue'
import type { PinRules } from '../game/rules'

/** A symbol in a field, from 0. */
export interface Place {
  symbol: string
  field: number
}

/** The first, second or a later time that a symbol occurs. A secret with three reds has a second. */
export interface Copy {
  symbol: string
  times: number
}

/** Something that a secret has or lacks. A place earns a black pin, and a copy earns some pin. */
export type Part = Place | Copy

export type Fact = Part & { is: boolean }

export const isPlace = (part: Part): part is Place => 'field' in part

function factOf(part: Part, is: boolean): Fact {
  const { symbol } = part
  return isPlace(part) ? { symbol, field: part.field, is } : { symbol, times: part.times, is }
}

export const has = (part: Part): Fact => factOf(part, true)
export const lacks = (part: Part): Fact => factOf(part, false)
export const opposite = (fact: Fact): Fact => factOf(fact, !fact.is)

export function timesIn(code: Code, symbol: string): number {
  let times = 0
  for (let field = 0; field < code.length; field++) if (code[field] === symbol) times++
  return times
}

export function contains(code: Code, part: Part): boolean {
  return isPlace(part) ? code[part.field] === part.symbol : timesIn(code, part.symbol) >= part.times
}

export const obeys = (code: Code, fact: Fact): boolean => contains(code, fact) === fact.is

/** The copies of a symbol after the `from`th, up to the `to`th. */
export function copiesBetween(symbol: string, from: number, to: number): Copy[] {
  const copies: Copy[] = []
  for (let times = from + 1; times <= to; times++) copies.push({ symbol, times })
  return copies
}

/**
 * Which symbols can stand in each field, and how often each occurs at least and at most. It draws
 * only the conclusions that go without saying: a symbol that is out is in no field, a field holds
 * one symbol, and a symbol in a field is in the secret. All else takes a step.
 */
export class Known {
  private constructor(
    private readonly alphabet: string,
    private readonly least: number[],
    private readonly most: number[],
    /** For each field, a bit for each symbol that can stand there. */
    private readonly options: number[],
    /** For each field, its symbol, or '' while that is open. */
    readonly placed: string[],
  ) {}

  static of({ alphabet, length, secretRepeats }: PinRules, facts: readonly Fact[] = []): Known {
    return new Known(
      alphabet,
      Array<number>(alphabet.length).fill(0),
      Array<number>(alphabet.length).fill(secretRepeats ? length : 1),
      Array<number>(length).fill(2 ** alphabet.length - 1),
      Array<string>(length).fill(''),
    ).with(facts)
  }

  get isSolved(): boolean {
    return !this.placed.includes('')
  }

  min(symbol: string): number {
    return this.least[this.alphabet.indexOf(symbol)]!
  }

  max(symbol: string): number {
    return this.most[this.alphabet.indexOf(symbol)]!
  }

  can(symbol: string, field: number): boolean {
    return ((this.options[field]! >> this.alphabet.indexOf(symbol)) & 1) === 1
  }

  symbolsFor(field: number): string[] {
    const symbols: string[] = []
    for (let bits = this.options[field]!; bits; bits &= bits - 1) {
      symbols.push(this.alphabet[31 - Math.clz32(bits & -bits)]!)
    }
    return symbols
  }

  fieldsFor(symbol: string): number[] {
    const bit = 1 << this.alphabet.indexOf(symbol)
    const fields: number[] = []
    for (let field = 0; field < this.options.length; field++) {
      if (this.options[field]! & bit) fields.push(field)
    }
    return fields
  }

  /** Whether the secret has this part; undefined while that is open. */
  has(part: Part): boolean | undefined {
    if (isPlace(part)) {
      if (this.placed[part.field] === part.symbol) return true
      return this.can(part.symbol, part.field) ? undefined : false
    }
    const index = this.alphabet.indexOf(part.symbol)
    if (this.least[index]! >= part.times) return true
    return this.most[index]! < part.times ? false : undefined
  }

  isOpen(part: Part): boolean {
    return this.has(part) === undefined
  }

  knows(fact: Fact): boolean {
    return this.has(fact) === fact.is
  }

  /** A fact that is no longer open is passed over. */
  with(facts: readonly Fact[]): Known {
    const { alphabet, least, most, options, placed } = this
    const next = new Known(alphabet, least.slice(), most.slice(), options.slice(), placed.slice())
    for (const fact of facts) if (next.isOpen(fact)) next.learn(fact)
    return next
  }

  private learn(fact: Fact): void {
    const { least, most, options, placed } = this
    const index = this.alphabet.indexOf(fact.symbol)
    const bit = 1 << index
    if (!isPlace(fact)) {
      if (fact.is) least[index] = fact.times
      else most[index] = fact.times - 1
      if (most[index] === 0) options.forEach((bits, field) => (options[field] = bits & ~bit))
    } else if (fact.is) {
      options[fact.field] = bit
      placed[fact.field] = fact.symbol
      least[index] = Math.max(least[index]!, placed.filter((one) => one === fact.symbol).length)
    } else options[fact.field]! &= ~bit
  }
}
