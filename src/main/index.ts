import { app } from 'electron'
import { ok } from '../core/basics/result'
import { DEFAULT_LANGUAGE } from '../core/text/languages'
import { commandOf, parseFlags } from './cli/flags'
import { checkLanguage } from './cli/language'
import { chooseOutput, exitWith, exitWithError } from './cli/output'
import { startWindow } from './start'
import { portableExeFolder } from './storage/folders'

/**
 * All this is awaited before Electron becomes ready, which it cannot do without a display.
 * An error that got away would leave the process hanging.
 */
export async function main(): Promise<void> {
  let language = DEFAULT_LANGUAGE
  try {
    // The portable .exe starts us in a temporary folder, where a file given by name would be lost.
    const exeFolder = portableExeFolder()
    if (exeFolder) process.chdir(exeFolder)
    const { flags, checked, ...parsed } = checkLanguage(parseFlags(playersArguments()))
    const command = commandOf(flags)
    language = parsed.language
    const output = chooseOutput(flags)
    if (!output.ok) await exitWith(output, language)
    else if (flags.help) {
      const { helpText } = await import('./cli/help')
      await exitWith(ok(await helpText(language)), language)
    } else if (flags.version) await exitWith(ok(app.getVersion()), language)
    else if (!checked.ok) await exitWith(checked, language)
    else if (command === 'printSheet') {
      const { startPrinting } = await import('./cli/print-sheet')
      const started = await startPrinting(flags, language)
      if (!started.ok) await exitWith(started, language)
    } else if (command) {
      const { runCommand } = await import('./cli/commands')
      await exitWith(await runCommand(command, flags, language), language)
    } else {
      const started = await startWindow(flags, language)
      if (!started.ok) await exitWith(started, language)
    }
  } catch (error) {
    await exitWithError(error, language)
  }
}

/** A bare Electron is given the app's folder first. */
function playersArguments(): string[] {
  const args = process.argv.slice(1)
  const folder = process.defaultApp ? args.findIndex((arg) => !arg.startsWith('-')) : -1
  return args.filter((_, index) => index !== folder)
}
