import { app, Menu } from 'electron'
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Reply } from '../core/api/verb'
import { fail, ok } from '../core/basics/result'
import type { Flags } from './cli/flags'
import type { Request } from './cli/launch'
import { exit, exitWithError } from './cli/output'
import { answerCalls } from './ipc/gate'
import { findFolders, type Folders } from './storage/folders'
import { isCommandRunning, lockForWindow } from './storage/lock'
import { cannotWrite, makeFolder } from './disk/files'
import { hasDisplay } from './window/display'
import { harden } from './window/hardening'
import { registerScheme, servePages } from './window/pages'
import { createWindow } from './window/window'

/** For a page that fails to load, or comes from Vite. */
const LONGEST_WAIT_MS = 1000
const FILES_TOGETHER_MS = 100

/** Checks all that can be wrong, then leaves the window to open once Electron is ready. */
export async function startWindow(flags: Flags, language: string): Promise<Reply<void>> {
  const found = findFolders(flags.dataDir)
  if (!found.ok) return found
  const folders = found.value
  const request = await askedFor(flags, folders, language)
  if (!request.ok) return request
  if (!hasDisplay()) return fail({ key: 'cli.noDisplay' })
  if (isCommandRunning(folders)) return fail({ key: 'cli.inUse', values: { folder: folders.data } })
  try {
    makeFolder(folders.data)
  } catch (error) {
    // Without the flag nothing was asked for wrongly: the game opens, and says that it cannot save.
    if (flags.dataDir) return fail(cannotWrite(folders.data, error))
  }
  const lock = lockForWindow(folders, request.value)
  if (lock === 'handedOver') return exit(0)
  if (lock === 'failed')
    return fail({ key: 'data.cannotLock', values: { folder: folders.data, local: folders.local } })

  if (process.platform === 'linux') setLinuxSwitches()
  // V8's middle compiler takes a core from the first board, and speeds up nothing that is felt.
  app.commandLine.appendSwitch('js-flags', '--no-maglev')
  registerScheme()
  Menu.setApplicationMenu(null)
  const session = app.whenReady().then(() => openSession(folders, request.value))
  app.on('second-instance', (_event, _argv, _folder, data) => {
    void session.then((opened) => opened.handOver(data))
  })
  onFilesOpened((files) => {
    const request = JSON.stringify({ launch: { files } } satisfies Request)
    void session.then((opened) => opened.handOver({ request }))
  })
  session.catch((error: unknown) => exitWithError(error, language))
  return ok(undefined)
}

/** A double click asks for nothing, and so opens its window without the table of games. */
async function askedFor(flags: Flags, folders: Folders, language: string): Promise<Reply<Request>> {
  if (Object.keys(flags).every((name) => name === 'dataDir')) return ok({ launch: {} })
  const { requestOf } = await import('./cli/launch')
  return requestOf(flags, async () => {
    const { windowlessContext } = await import('./ipc/make-context')
    return windowlessContext(folders, language)
  })
}

function setLinuxSwitches({ commandLine } = app): void {
  // There are no voices without it.
  commandLine.appendSwitch('enable-speech-dispatcher')
  // The game uses no network, so a process for that only costs time and memory. Untried elsewhere.
  const features = [commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2']
  commandLine.appendSwitch('enable-features', features.filter(Boolean).join())
}

/** macOS names files one event at a time, and not on the command line. */
function onFilesOpened(open: (files: string[]) => void): void {
  const files: string[] = []
  app.on('open-file', (event, path) => {
    event.preventDefault()
    if (files.push(path) === 1) setTimeout(() => open(files.splice(0)), FILES_TOGETHER_MS)
  })
}

/**
 * The page needs main at every step until it has its script and styles. So the rest of main is
 * loaded after that, while the page runs its script.
 */
async function openSession(
  folders: Folders,
  request: Request,
): Promise<{ handOver: (data: unknown) => void }> {
  harden()
  const served = Promise.withResolvers<void>()
  servePages(served.resolve)
  const window = createWindow()
  const connect = answerCalls(window)
  await Promise.race([served.promise, pause(LONGEST_WAIT_MS)])
  enableCompileCache(join(folders.local, 'compiled'))
  const { Session } = await import('./session/session')
  const session = new Session(window, folders)
  connect(await session.open(request))
  return session
}
