import { checkName, MAX_NAME_LENGTH, type NameFault, type Player } from '../basics/players'
import { fail, type Result } from '../basics/result'
import type { Clue, Code, Pins } from '../game/clue'
import { CHILD_RULES } from '../game/custom'
import { gameOf, isPuzzle } from '../game/games'
import { rowOf } from '../game/modes'
import type { Play } from '../game/play'
import type { Refusal, Row } from '../game/round'
import { COLOURS, type Rules } from '../game/rules'
import { rulesOf, setupKey, type Setup } from '../game/setup'
import type { Message, Translator } from '../text/translator'
import { letterName } from './letters'

const COLOUR_NAMES = [
  'red',
  'blue',
  'green',
  'yellow',
  'orange',
  'purple',
  'pink',
  'brown',
  'turquoise',
  'grey',
] as const

export type Colour = (typeof COLOUR_NAMES)[number]

export function listOf(t: Translator, items: string[]): string {
  // The manual and the messages are British, which puts no comma before "and".
  return new Intl.ListFormat(t.language === 'en' ? 'en-GB' : t.language).format(items)
}

export function colourOf(symbol: string): Colour | undefined {
  return COLOUR_NAMES[COLOURS.indexOf(symbol)]
}

export function symbolName(t: Translator, rules: Rules, symbol: string): string {
  const colour = rules.symbols === 'colours' && colourOf(symbol)
  return colour ? t(`colour.${colour}`) : symbol
}

/** `THIS`, `1 2 3 4`, `red, red, blue, green` or `40`. */
export function codeName(t: Translator, rules: Rules, code: Code): string {
  if (rules.kind === 'range' || rules.symbols === 'letters') return code
  const names = [...code].map((symbol) => symbolName(t, rules, symbol))
  return names.join(rules.symbols === 'colours' ? ', ' : ' ')
}

/** `2 black, 0 white` */
export function clueName(t: Translator, rules: Rules, clue: Clue): string {
  if (typeof clue === 'string') return t(`clue.${clue}`)
  const { black, white } = clue
  return t(rules.symbols === 'digits' ? 'clue.bulls' : 'clue.pins', { black, white })
}

/** A row's clue; with easy pins `T black, H white, E none`. `nameOf` gives a symbol as it is said. */
export function rowClueName(
  t: Translator,
  rules: Rules,
  { guess, clue }: Row,
  nameOf = (symbol: string) => symbolName(t, rules, symbol),
): string {
  if (typeof clue === 'string') return clueName(t, rules, clue)
  if (clue.accents) return spellingVerdict(t, rules, guess, clue)
  if (!clue.fields) return clueName(t, rules, clue)
  if (rules.symbols === 'colours') return coloursVerdict(t, guess, clue.fields, nameOf)
  return clue.fields
    .map((pin, field) => t(`clue.field.${pin ?? 'none'}`, { symbol: nameOf(guess.charAt(field)) }))
    .join(', ')
}

/** `E grave wrong accent, L black`; without easy pins, the count and then the wrong accents. */
function spellingVerdict(t: Translator, rules: Rules, guess: Code, clue: Pins): string {
  const marks = [...guess].flatMap((letter, field) => {
    const pin = clue.fields && (clue.fields[field] ?? 'none')
    const mark = clue.accents?.includes(field) ? 'accent' : pin
    return mark ? t(`clue.field.${mark}`, { symbol: letterName(t, letter) }) : []
  })
  return (clue.fields ? marks : [clueName(t, rules, clue), ...marks]).join(', ')
}

/** `red: not there. blue: right place`, since "blue black" sounds like two colours. */
function coloursVerdict(
  t: Translator,
  guess: Code,
  pins: NonNullable<Pins['fields']>,
  nameOf: (symbol: string) => string,
): string {
  const found = [...guess].filter((_, field) => pins[field])
  return [...guess]
    .map((symbol, field) => {
      const verdict = pins[field] ?? (found.includes(symbol) ? 'spare' : 'none')
      return t(`clue.colour.${verdict}`, { symbol: nameOf(symbol) })
    })
    .join('. ')
}

/** Whether the clue names each colour of the row in turn, so that the guess need not be said. */
export function clueNamesGuess(rules: Rules, { clue }: Row): boolean {
  return rules.symbols === 'colours' && typeof clue === 'object' && clue.fields !== undefined
}

/** `Row 3: THEM, 2 black, 0 white`, for the row with the index 2. */
export function rowName(t: Translator, rules: Rules, row: Row, index: number): string {
  return t(clueNamesGuess(rules, row) ? 'row.byColour' : 'row.name', {
    row: index + 1,
    guess: codeName(t, rules, row.guess),
    clue: rowClueName(t, rules, row),
  })
}

export function playerName(t: Translator, player: Pick<Player, 'name'>): string {
  return player.name || t('player.guest')
}

/** `Words, 4 letters` */
export function gameName(t: Translator, id: string): string {
  const { family, facets } = gameOf(id)
  const { variant, difficulty } = facets
  if (family === 'puzzle') return t('game.puzzle', facets)
  const kind = variant ?? difficulty
  return t(`game.${family}`, { ...facets, kind: kind ? t('facet.kind', { kind }) : '' })
}

/** The name of the game as it is set up: a child's is a custom game only behind the scenes. */
export function setupTitle(t: Translator, { game, custom }: Setup): string {
  const isChilds = custom && setupKey({ game, custom }) === setupKey({ game, custom: CHILD_RULES })
  return isChilds ? t('game.child') : gameName(t, game)
}

export function playName(t: Translator, play: Pick<Play, 'setup' | 'mode'>): string {
  const title = rowOf(play.mode).title(play.mode)
  return title ? t(title.key, title.values) : setupTitle(t, play.setup)
}

/** The rule in one line: `4 different digits, 10 tries`. */
export function ruleLine(t: Translator, setup: Setup): string {
  const rules = rulesOf(setup)
  const { levels } = gameOf(setup.game)
  if (rules.kind === 'pins' && rules.anyLetters) return t('rule.practice')
  if (levels) return t('rule.campaign', { levels: levels.length, lives: rules.lives })
  let limit = t('rule.unlimited')
  if (rules.tries !== null) limit = t('rule.tries', { tries: rules.tries })
  if (rules.lives > 1) limit = t('rule.lives', { lives: rules.lives, tries: rules.tries ?? 0 })
  if (setup.seconds) limit = t('rule.timed', { seconds: setup.seconds })
  if (isPuzzle(setup.game)) limit = t('rule.puzzle', { grade: setup.grade ?? 0 })
  return t(setup.easyPins ? 'rule.easyPins' : 'rule.line', { secret: secretLine(t, rules), limit })
}

function secretLine(t: Translator, rules: Rules): string {
  if (rules.kind === 'range') return t('rule.range', { max: rules.max })
  const { symbols, length, alphabet, secretRepeats } = rules
  if (symbols === 'letters') return t('rule.word', { length })
  const values = { length, count: alphabet.length }
  return t(secretRepeats ? `rule.${symbols}` : `rule.${symbols}Different`, values)
}

/** Names the rule that a guess or a secret breaks. */
export function refusalMessage(rules: Rules, refusal: Refusal): Message {
  if (refusal === 'finished' || refusal === 'contradicts') return { key: `refusal.${refusal}` }
  if (rules.kind === 'range') return { key: 'refusal.range', values: { max: rules.max } }
  const { symbols, length, alphabet } = rules
  if (refusal === 'notAWord' || refusal === 'leadingZero') return { key: `refusal.${refusal}` }
  if (refusal === 'repeats') return { key: 'refusal.repeats', values: { symbols } }
  if (refusal !== 'symbol') return { key: 'refusal.length', values: { symbols, length } }
  const extra = symbols === 'letters' ? alphabet.replace(/[A-Z]/g, '') : ''
  if (extra) return { key: 'refusal.letter', values: { extra } }
  return {
    key: 'refusal.symbol',
    values: { symbols, first: alphabet.charAt(0), last: alphabet.slice(-1) },
  }
}

export function nameFaultMessage(fault: NameFault): Message {
  return { key: `player.fault.${fault}`, values: { max: MAX_NAME_LENGTH } }
}

export function checkPlayerName(typed: string): Result<string, Message> {
  const name = checkName(typed)
  return name.ok ? name : fail(nameFaultMessage(name.error))
}

/** An accelerator as the keys are labelled in this language: `Strg+N`. */
export function keyName(t: Translator, accelerator: string, mac: boolean): string {
  const names: Record<string, string> = {
    CmdOrCtrl: mac ? 'Cmd' : t('key.ctrl'),
    Shift: t('key.shift'),
    Backspace: t('key.backspace'),
    ContextMenu: t('key.menu'),
    Plus: t('key.plus'),
    '-': t('key.minus'),
  }
  return accelerator
    .split('+')
    .map((part) => names[part] ?? part)
    .join('+')
}
