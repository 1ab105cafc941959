import { app } from 'electron'
import { commandOf, parseFlags } from './cli/flags'
import { checkLanguage } from './cli/language'
import { exitWith } from './cli/output'
import { startWindow } from './start'

// The portable .exe starts us in a temporary folder, where a file given by name alone would be lost.
if (process.env.PORTABLE_EXECUTABLE_DIR) process.chdir(process.env.PORTABLE_EXECUTABLE_DIR)

const parsed = parseFlags(process.argv.slice(1))
const { flags, language, checked } = checkLanguage(parsed)
const command = commandOf(flags)

// All this is awaited before Electron becomes ready, which it cannot do without a display.
try {
  if (flags.help) {
    const { helpText } = await import('./cli/help')
    await exitWith({ ok: true, value: await helpText(language) }, language)
  } else if (flags.version) await exitWith({ ok: true, value: app.getVersion() }, language)
  else if (!checked.ok) await exitWith(checked, language)
  else if (command) {
    const { runCommand } = await import('./cli/commands')
    await exitWith(await runCommand(command, flags, language), language)
  } else {
    const started = await startWindow(flags, language)
    if (!started.ok) await exitWith(started, language)
  }
} catch (error) {
  const values = { error: error instanceof Error ? (error.stack ?? '') : String(error) }
  await exitWith({ ok: false, error: { key: 'cli.unexpected', values } }, language)
}
