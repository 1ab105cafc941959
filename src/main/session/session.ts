import { app, type BrowserWindow } from 'electron'
import * as z from 'zod/mini'
import { CHANNELS } from '../../core/api/channels'
import { launchSchema, sessionVerbs, type Profile, type Start } from '../../core/api/session'
import { systemLanguage } from '../cli/language'
import type { Request } from '../cli/launch'
import { parseJson } from '../disk/files'
import { inWholePercents } from '../disk/progress'
import type { Context } from '../ipc/context'
import type { Answerer } from '../ipc/gate'
import { makeContext } from '../ipc/make-context'
import type { Folders } from '../storage/folders'
import { logError, logFileOf } from '../storage/log'
import { Storage } from '../storage/storage'
import { saveBeforeClosing } from '../window/closing'
import { reviveAfterCrashes } from '../window/crashes'
import { Frame } from '../window/frame'
import type { Send } from '../window/front'
import { systemLocales } from '../window/locales'
import { showMacMenu } from '../window/mac-menu'
import { PageState } from '../window/page-state'
import { placementIn } from '../window/placement'
import { watchForArrivals } from './arrivals'
import { createSessionHandlers, type SessionHandlers } from './handlers'
import { loadTopic } from './topics'
import { mayCloseUnsaved } from './unsaved'

/** Errors come in bursts, and one message tells of them all. */
const ERROR_PAUSE_MS = 5000

const handOverSchema = z.pipe(
  z.pipe(
    z.object({ request: z.string() }),
    z.transform(({ request }) => parseJson(request)),
  ),
  z.object({ launch: launchSchema, player: z.optional(z.string()) }),
)

/** The game's window and its data folder, from opening to closing. */
export class Session {
  private readonly storage: Storage
  private readonly frame: Frame
  private readonly page: PageState
  private readonly context: Context
  private isWatching = false
  private lastError = -Infinity

  constructor(
    private readonly window: BrowserWindow,
    private readonly folders: Folders,
  ) {
    const send: Send = (name, value) => {
      if (window.isDestroyed() || window.webContents.isCrashed()) return
      window.webContents.send(CHANNELS.event, name, value)
    }
    const storage = (this.storage = new Storage(folders))
    const page = (this.page = new PageState(send))
    const language = (): string =>
      page.language ?? storage.profile().settings.language ?? systemLanguage()
    const playsByEar = (): boolean => storage.profile().settings.speech || hasScreenReader()
    this.frame = new Frame(
      window,
      async (placement) => void (await storage.local.set('window', placement)),
    )
    this.context = makeContext(storage, language, { window: () => window, send, playsByEar })
    storage.onNotice = (notice) => page.notify(notice)
    storage.onArrival = () => {
      this.applyProfile()
      send('arrived', undefined)
    }
    const progress = inWholePercents((share) => {
      send('migrating', share)
      send('progress', share)
    })
    storage.onMigrating = (share) => (share === null ? send('migrating', null) : progress(share))
    storage.players.onAdded = (players) => send('playersChanged', players)
  }

  async open(request: Request): Promise<Answerer> {
    const { window, storage, context, page, folders } = this
    const report = (error: unknown): Promise<void> => this.report(error)
    process.on('uncaughtException', report).on('unhandledRejection', report)
    if (folders.notice) page.notify(folders.notice)
    await storage.open()
    this.take(request)
    this.frame.show(placementIn(storage.local.get('window')))
    this.watchWindow()
    const applyProfile = (): Profile => this.applyProfile()
    const handlers: SessionHandlers = {
      ...createSessionHandlers({ window, storage, context, page, applyProfile }),
      start: () => this.start(),
      logError: report,
      readyToClose: this.guardClosing(),
    }
    return {
      load: async (topic) =>
        topic === 'session' ? { verbs: sessionVerbs, handlers } : loadTopic(topic, context),
      onError: report,
    }
  }

  /** Takes what a second start sent. A command that only asked for the lock sends nothing. */
  handOver(data: unknown): void {
    const { window } = this
    const request = handOverSchema.safeParse(data).data
    if (!request || window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.show()
    window.focus()
    if (request.player !== undefined || Object.keys(request.launch).length > 0) this.take(request)
  }

  private take({ launch, player }: Request): void {
    // The switch counts at once: the window need not wait until it is written.
    if (player !== undefined) void this.storage.players.enter(player)
    this.page.launched(launch, this.applyProfile())
  }

  private start(): Start {
    if (!this.isWatching) watchForArrivals(this.window, this.storage)
    this.isWatching = true
    return {
      ...this.page.started(),
      profile: this.storage.profile(),
      systemLanguage: systemLanguage(),
      locales: systemLocales(),
      strays: this.storage.strays(),
      firstStart: this.storage.firstStart,
      dataFolder: this.folders.data,
      version: app.getVersion(),
    }
  }

  private applyProfile(): Profile {
    const profile = this.storage.profile()
    if (!this.window.isDestroyed()) this.frame.setLook(profile.settings)
    if (process.platform === 'darwin') void this.context.translator().then(showMacMenu)
    return profile
  }

  private watchWindow(): void {
    const { window, context } = this
    const tellFocus = (focused: boolean) => () => context.send('focused', focused)
    window.on('focus', tellFocus(true)).on('restore', tellFocus(true))
    window.on('blur', tellFocus(false)).on('minimize', tellFocus(false))
    window.once('closed', () => this.storage.close())
    reviveAfterCrashes(window, context.translator, (reason) => {
      this.page.crashed()
      void logError(this.folders, reason)
    })
  }

  private guardClosing(): () => void {
    const askPage = (): boolean => {
      this.context.send('closing', undefined)
      return this.page.listening
    }
    return saveBeforeClosing(this.window, askPage, async () => {
      const report = (error: unknown): Promise<void> => this.report(error)
      await this.frame.settle().catch(report)
      await this.storage.saveTheRest().catch(report)
      return mayCloseUnsaved(this.window, this.context)
    })
  }

  private async report(error: unknown): Promise<void> {
    const fresh = Date.now() - this.lastError > ERROR_PAUSE_MS
    this.lastError = Date.now()
    await logError(this.folders, error)
    const values = { log: logFileOf(this.folders) }
    if (fresh) this.page.notify({ key: 'error.unexpected', values })
  }
}

/** Under Orca, Chromium does not set the first, but has been asked for the second. */
function hasScreenReader(): boolean {
  return (
    app.accessibilitySupportEnabled ||
    app.getAccessibilitySupportFeatures().includes('extendedProperties')
  )
}
