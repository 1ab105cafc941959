/** What a player learns, in the order of teaching. The ids are recorded with hints. */
export const TECHNIQUES = [
  'one-row',
  'last-left',
  'who-earned',
  'none-to-spare',
  'repeats',
  'no-white',
  'compare',
  'add',
  'suppose',
] as const

export type Technique = (typeof TECHNIQUES)[number]

export const LESSON_OF = {
  'one-row': 'oneRow',
  'last-left': 'lastOne',
  'who-earned': 'needed',
  'none-to-spare': 'taken',
  repeats: 'repeats',
  'no-white': 'missing',
  compare: 'compare',
  add: 'add',
  suppose: 'suppose',
} as const satisfies Record<Technique, string>

export const LEVELS = { min: 1, max: 20 } as const

/** What a puzzle asks of a player. */
export interface Rating {
  level: number
  /** The techniques without which those of its grade do not solve it, in the order of teaching. */
  needs: Technique[]
}
