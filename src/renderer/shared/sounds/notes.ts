import type { Clue, Direction, Pin, Pins } from '../../../core/game/clue'

export interface Note {
  /** Seconds from the start of the sound. */
  at: number
  seconds: number
  hertz: number
  /** The pitch that the note slides to. */
  toHertz?: number
  /** The peak, from 0 to 1. */
  level: number
  wave: 'sine' | 'triangle'
}

/** The pins drop at this pace too, so each tone belongs to the pin that lands. */
const PIN_STEP = 0.14

function note(at: number, hertz: number, seconds: number, more?: Partial<Note>): Note {
  return { at, hertz, seconds, level: 0.4, wave: 'triangle', ...more }
}

/** Evenly spaced notes, of which the last rings on. */
function tune(step: number, pitches: number[]): Note[] {
  return pitches.map((hertz, index) =>
    note(index * step, hertz, index === pitches.length - 1 ? 0.7 : step * 1.8, { level: 0.32 }),
  )
}

export const SOUNDS = {
  place: [note(0, 2400, 0.035, { toHertz: 1400, level: 0.2, wave: 'sine' })],
  erase: [note(0, 480, 0.07, { toHertz: 280, level: 0.22, wave: 'sine' })],
  // Two pitches a semitone apart beat against each other: a buzz, with nothing to count.
  refusal: [note(0, 175, 0.38, { level: 0.3 }), note(0, 185, 0.38, { level: 0.3 })],
  tick: [note(0, 1760, 0.08, { level: 0.2, wave: 'sine' })],
  win: tune(0.11, [523, 659, 784, 1047, 784, 1047]),
  fanfare: tune(0.1, [784, 784, 784, 1047, 1319, 1568]),
  loss: tune(0.22, [392, 370, 349, 262]),
} satisfies Record<string, Note[]>

/** A slide points to where the secret lies. */
const DIRECTIONS: Record<Direction, Note[]> = {
  low: [note(0, 392, 0.32, { toHertz: 880 })],
  high: [note(0, 587, 0.32, { toHertz: 247 })],
  correct: [note(0, 784, 0.13)],
}

const NO_PINS = [note(0, 196, 0.2, { toHertz: 110, wave: 'sine' })]

const PIN_NOTES: Record<Pin | 'none', (at: number) => Note> = {
  black: (at) => note(at, 330, 0.11, { level: 0.55 }),
  white: (at) => note(at, 988, 0.11, { level: 0.35, wave: 'sine' }),
  none: (at) => note(at, 165, 0.07, { toHertz: 130, level: 0.3 }),
}

/** The ear loses count in a long run, so it gets a rest after each group. */
const LONG_RUN = { from: 7, group: 4 }

/** A low knock for each black pin, then a high ping for each white one; easy pins field by field. */
function pinNotes({ black, white, fields }: Pins): Note[] {
  const pins = fields ?? [...Array<Pin>(black).fill('black'), ...Array<Pin>(white).fill('white')]
  return pins.map((pin, index) => {
    const rests = pins.length >= LONG_RUN.from ? Math.floor(index / LONG_RUN.group) : 0
    return PIN_NOTES[pin ?? 'none']((index + rests) * PIN_STEP)
  })
}

export function clueNotes(clue: Clue): Note[] {
  if (typeof clue === 'string') return DIRECTIONS[clue]
  return clue.black + clue.white === 0 ? NO_PINS : pinNotes(clue)
}

export function lengthOf(notes: Note[]): number {
  return Math.max(...notes.map(({ at, seconds }) => at + seconds))
}
