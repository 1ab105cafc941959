import type * as z from 'zod/mini'
import type { Result } from '../basics/result'
import type { Message } from '../text/translator'

/** An answer that can fail for a reason which the player is told. */
export type Reply<T> = Result<T, Message>

/** Something the window can ask of main: the schema of its one argument, and its answer's type. */
export interface Verb<Argument extends z.ZodMiniType = z.ZodMiniType, Answer = unknown> {
  argument: Argument
  /** Only carries the type. */
  answer?: Answer
}

export function verb<Argument extends z.ZodMiniType>(
  argument: Argument,
): { gives: <Answer>() => Verb<Argument, Answer> } {
  return { gives: () => ({ argument }) }
}

export type AnswerOf<V> = V extends Verb<z.ZodMiniType, infer Answer> ? Answer : never

/** What main implements for a group of verbs. */
export type Handlers<Verbs extends Record<string, Verb>> = {
  [Name in keyof Verbs]: (
    argument: z.output<Verbs[Name]['argument']>,
  ) => AnswerOf<Verbs[Name]> | Promise<AnswerOf<Verbs[Name]>>
}
