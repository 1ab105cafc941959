import { scoreGuess, type Code } from '../game/clue'
import type { Notes } from '../game/notes'
import type { PinRules } from '../game/rules'
import { lightsOf, litBy, type Lit } from '../reasoning/lit'
import { notesWith } from '../reasoning/marks'
import type { Step } from '../reasoning/step'
import { clueName, codeName, rowName, symbolName } from '../wording/names'
import { pencilLines } from '../wording/puzzles'
import { factText, passagesOf, rowList, stepText } from '../wording/steps'
import type { Translator } from '../text/translator'
import { lookalikes } from './choice'
import { kindOf } from './drill'
import type { Scene } from './scene'

/** One thing that a lesson says, with what the board shows meanwhile. */
export interface Beat {
  text: string
  /** What the eye gets from the board or from `secrets`, for the ear. */
  spoken?: string[]
  /** It is the player's turn. */
  waits?: 'marks' | 'row'
  /** A row that would do. */
  answer?: Code
  lit?: Partial<Lit>
  /** The row whose pins are shown on its fields. */
  explained?: number
  /** The marks are set to these. */
  notes?: Notes
  /** Secrets that are still possible, each with the pins that it gives to `tried`. */
  secrets?: Code[]
  tried?: Code
  ends?: boolean
}

type SceneOf<Kind extends Scene['kind']> = Scene & { kind: Kind }

const PIN_BEATS = ['black', 'white', 'same', 'both', 'repeats'] as const

/** A new board for the ear. The rows that show the pins are read one by one, as they are explained. */
export function boardLines(t: Translator, rules: PinRules, scene: Scene): string[] {
  if (scene.kind === 'showPins') return []
  const rows = scene.rows.map((row, index) => rowName(t, rules, row, index))
  return [...rows, ...pencilLines(t, rules, scene.notes ?? {})]
}

/** What is said in a scene. A player who was `helped` is not told that they were right. */
export function beatsOf(t: Translator, rules: PinRules, scene: Scene, helped = false): Beat[] {
  const secret = t('lesson.secretIs', { secret: codeName(t, rules, scene.secret) })
  const praise = t(helped ? 'lesson.shown' : 'lesson.right')
  switch (scene.kind) {
    case 'showPins': {
      const [red = '', blue = '', green = ''] = [...scene.secret].map((symbol) =>
        t('reason.symbol', { symbols: rules.symbols, symbol: symbolName(t, rules, symbol) }),
      )
      return [
        { text: t('lesson.pins.goal'), spoken: [secret] },
        ...PIN_BEATS.map((name, row) => ({
          text: t(`lesson.pins.${name}`, { red, blue, green }),
          spoken: [rowName(t, rules, scene.rows[row]!, row)],
          lit: { rows: name === 'same' ? [0, row] : [row] },
          explained: row,
        })),
      ]
    }
    case 'earn': {
      const { black, white } = scene.pins
      const turn = { spoken: [secret], waits: 'row', answer: scene.example } satisfies Partial<Beat>
      if (scene.field === undefined) {
        return [{ ...turn, text: t('lesson.pins.task', { black, white }) }, { text: praise }]
      }
      const field = scene.field + 1
      return [
        { ...turn, text: t('lesson.pins.fromField', { field }) },
        { text: `${praise} ${t('lesson.pins.firstHole', { field })}` },
      ]
    }
    case 'show':
      return shownStep(t, rules, scene as SceneOf<'show'>)
    case 'mark':
      return askedStep(t, rules, scene as SceneOf<'mark'>, praise)
    case 'solve': {
      const text = `${t('lesson.solve')} ${lookAt(t, scene.step)}`
      return [{ text, waits: 'row' }, { text: t('lesson.solved') }]
    }
    case 'showGuess':
    case 'guess':
      return guessBeats(t, rules, scene)
  }
}

function lookAt(t: Translator, { rows }: Step): string {
  if (rows.length === 0) return t('lesson.lookAtGrid')
  return t('hint.look', { count: rows.length, rows: rowList(t, rows) })
}

function shownStep(t: Translator, rules: PinRules, scene: SceneOf<'show'>): Beat[] {
  const { rule, step, rows, notes } = scene
  const lights = lightsOf([step], rows)
  const told = passagesOf(t, rules, [step]).map(({ text }, at) => ({ text, lit: lights[at] }))
  // The grid shows a supposition up to its clash, and only then what it has proved.
  const last = step.supposed
    ? { text: factText(t, rules, step.facts), lit: litBy(step, rows) }
    : told.pop()!
  return [
    ...(rule === 'noPins' ? [{ text: t('lesson.grid') }] : []),
    ...(rule === 'onlyOnce' ? [{ text: t('lesson.counts') }] : []),
    { text: t(`lesson.idea.${rule}`), lit: { rows: step.rows } },
    ...told,
    { ...last, notes: notesWith(notes, step.facts) },
  ]
}

function askedStep(t: Translator, rules: PinRules, scene: SceneOf<'mark'>, praise: string): Beat[] {
  const { rule, step, rows, notes, asked } = scene
  const isBookkeeping = rule === 'lastSymbol' || rule === 'lastField'
  const sentences = [
    t('lesson.yourTurn'),
    lookAt(t, step),
    step.supposed && factText(t, rules, [step.supposed], 'suppose'),
    step.supposed && t('lesson.whatGoesWrong'),
    t(`lesson.ask.${isBookkeeping ? rule : kindOf(asked[0]!)}`, { count: asked.length }),
  ]
  return [
    { text: sentences.filter(Boolean).join(' '), waits: 'marks', lit: { rows: step.rows } },
    {
      text: `${praise} ${stepText(t, rules, step)}`,
      lit: litBy(step, rows),
      notes: notesWith(notes, step.facts),
    },
  ]
}

function guessBeats(t: Translator, rules: PinRules, scene: SceneOf<'showGuess' | 'guess'>): Beat[] {
  const { open, good, poor, secret } = scene
  const name = (code: Code): string => codeName(t, rules, code)
  const listed = { secrets: open, spoken: open.map((code) => `${name(code)}.`) }
  const trying = (tried: Code): Partial<Beat> => ({
    secrets: open,
    tried,
    spoken: open.map((code) =>
      t('lesson.guess.gives', {
        secret: name(code),
        clue: clueName(t, rules, scoreGuess(code, tried)),
      }),
    ),
  })
  if (scene.kind === 'guess') {
    return [
      { text: t('lesson.guess.task'), waits: 'row', answer: good, ...listed },
      { text: t('lesson.guess.finish'), waits: 'row', answer: secret, ...listed },
      { text: t('lesson.guess.found') },
    ]
  }
  const count = lookalikes(rules, open, poor).length
  return [
    { text: t('lesson.guess.idea'), ...listed },
    { text: t('lesson.guess.poor', { guess: name(poor), count }), ...trying(poor) },
    { text: t('lesson.guess.good', { guess: name(good) }), ...trying(good) },
  ]
}
