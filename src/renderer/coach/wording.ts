import type { Code } from '../../core/game/clue'
import type { Rules } from '../../core/game/rules'
import { rulesOf, type Setup } from '../../core/game/setup'
import type { Fact } from '../../core/solver/facts'
import type { Advice, Count } from '../../core/solver/outlook'
import type { Slip } from '../../core/solver/slip'
import { clueName, codeName, listOf, symbolName } from '../../core/text/names'
import { embed } from '../../core/text/speech'
import { say } from '../audio/announcer.svelte'
import { t } from '../state/session.svelte'

/** For a message that names rows: `2 and 3`, and how many they are. */
export function rowValues(rows: readonly number[]): { rows: string; count: number } {
  return {
    rows: listOf(
      t,
      rows.map((row) => String(row + 1)),
    ),
    count: rows.length,
  }
}

function symbolList(rules: Rules, symbols: string[]): string {
  return listOf(
    t,
    symbols.map((symbol) => symbolName(t, rules, symbol)),
  )
}

/** What the player is to think of for the computer to guess. */
export function taskText(rules: Rules): string {
  if (rules.kind === 'range') return t('computer.think.range', { max: rules.max })
  const { symbols, length, alphabet, secretRepeats, leadingZero } = rules
  return t(leadingZero ? `computer.think.${symbols}` : 'computer.think.noZero', {
    length,
    repeats: String(secretRepeats),
    colours: symbolList(rules, [...alphabet]),
    first: alphabet.charAt(0),
    last: alphabet.slice(-1),
  })
}

export function countText({ count, source }: Count): string {
  return count === 0 ? t('hint.noWord') : t(`hint.count.${source}`, { n: count })
}

export function factText(rules: Rules, fact: Fact | null): string {
  if (!fact) return t('hint.noFact')
  const [claim] = fact.claims
  const rows = rowValues(fact.rows)
  if (claim.kind === 'range') {
    const { from, to } = claim
    return t(from === to ? 'hint.fact.number' : 'hint.fact.range', { ...rows, from, to })
  }
  const symbols = fact.claims.flatMap((each) => ('symbol' in each ? each.symbol : []))
  return t(`hint.fact.${claim.kind}`, {
    ...rows,
    symbol: symbolList(rules, symbols),
    field: 'field' in claim ? claim.field + 1 : 0,
  })
}

/** Three digits, but never fewer than the whole number has: near the end, 1.25 is not 1. */
export function roundAverage(average: number): number {
  return average < 100 ? Number(average.toPrecision(3)) : Math.round(average)
}

/** `guess` is the advised guess as it is to be written. */
export function adviceText({ best, worst, average, canWin }: Advice, guess: string): string {
  if (worst === 0) return t('hint.only', { guess })
  const advice = t(best ? 'hint.best' : 'hint.good', {
    guess,
    worst,
    average: roundAverage(average),
  })
  return canWin ? advice : `${advice} ${t('hint.cannotWin')}`
}

export function slipText(rules: Rules, { row, clue }: Slip): string {
  return t('slip.warning', { row: row + 1, clue: clueName(t, rules, clue) })
}

/** Says a sentence with a code in it. A word is spoken in its own language. */
export function sayWithCode(setup: Setup, code: Code, write: (code: string) => string): void {
  const text = codeName(t, rulesOf(setup), code)
  const parts = embed(t.language, write, { text, language: setup.language ?? t.language })
  say(parts)
}
