import { app } from 'electron'
import { inspect } from 'node:util'
import type { Reply } from '../../core/api/verb'
import { fail } from '../../core/result'
import { loadTranslator } from '../../core/text/languages'

/** Prints the answer to standard output and exits with 0, or the cause to standard error with 1. */
export async function exitWith(reply: Reply<string>, language: string): Promise<never> {
  const stream = reply.ok ? process.stdout : process.stderr
  const text = reply.ok
    ? reply.value
    : (await loadTranslator(language))(reply.error.key, reply.error.values)
  // A reader such as `head` may close the pipe early, which is no failure.
  stream.on('error', () => {})
  // Exiting before the callback would cut long output off.
  await new Promise((done) => stream.write(text.endsWith('\n') ? text : `${text}\n`, done))
  return exit(reply.ok ? 0 : 1)
}

export function exitWithError(error: unknown, language: string): Promise<never> {
  return exitWith(fail({ key: 'cli.unexpected', values: { error: inspect(error) } }), language)
}

/** Never settles, so that Electron does not go on to become ready. */
export function exit(code: number): Promise<never> {
  app.exit(code)
  return new Promise(() => {})
}
