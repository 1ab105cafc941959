import { app, dialog } from 'electron'
import { writeFileSync } from 'node:fs'
import { relative } from 'node:path'
import { inspect } from 'node:util'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { loadTranslator } from '../../core/text/languages'
import { cannotWrite } from '../disk/files'
import { FLAGS, spelling, type FlagName, type Flags } from './flags'

let outputFile: string | undefined

/** Follows `--output`. The file is made at once, so that no command runs whose answer would be lost. */
export function chooseOutput({ output, ...others }: Flags): Reply<void> {
  if (!output) return ok(undefined)
  for (const [name, value] of Object.entries(others) as [FlagName, string][]) {
    if (FLAGS[name]?.startsWith('FILE') && relative(output, value) === '')
      return fail({ key: 'cli.outputTaken', values: { flag: spelling(name) } })
  }
  try {
    writeFileSync(output, '')
  } catch (error) {
    return fail(cannotWrite(output, error))
  }
  outputFile = output
  return ok(undefined)
}

/** Gives the answer and exits with 0, or the cause and exits with 1. */
export async function exitWith(reply: Reply<string>, language: string): Promise<never> {
  const text = reply.ok
    ? reply.value
    : (await loadTranslator(language))(reply.error.key, reply.error.values)
  const lines = text === '' || text.endsWith('\n') ? text : `${text}\n`
  const file = outputFile
  // If this write fails, that is told in the usual way.
  outputFile = undefined
  if (file) writeFileSync(file, lines)
  // The portable .exe has no console.
  else if (!reply.ok && process.env.PORTABLE_EXECUTABLE_DIR && process.platform === 'win32')
    dialog.showErrorBox('Pinwise', text)
  else await print(reply.ok ? process.stdout : process.stderr, lines)
  return exit(reply.ok ? 0 : 1)
}

/** Settles when all is written: exiting sooner would cut long output off. */
function print(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
  // A reader such as `head` may close the pipe early, which is no failure.
  stream.on('error', () => {})
  return new Promise((done) => stream.write(text, done))
}

export function exitWithError(error: unknown, language: string): Promise<never> {
  return exitWith(fail({ key: 'cli.unexpected', values: { error: inspect(error) } }), language)
}

/** Never settles, so that Electron does not go on to become ready. */
export function exit(code: number): Promise<never> {
  app.exit(code)
  return new Promise(() => {})
}
