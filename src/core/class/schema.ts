import * as z from 'zod'
import type { Practice } from './practice'

const count = z.int().min(0)
const speak = z.enum(['never', 'after', 'before'])

export const settingsSchema = z.object({ clue: z.boolean(), speak, easyPins: z.boolean() })

export const attemptsSchema = z.array(
  z.object({ word: z.string(), guesses: count, grade: z.enum(['easy', 'hard', 'missed']) }),
)

export const practiceSchema = z.object({
  settings: settingsSchema,
  seed: count,
  attempts: attemptsSchema,
  lastRound: z.string().optional(),
  handout: z.string().optional(),
}) satisfies z.ZodType<Practice>
