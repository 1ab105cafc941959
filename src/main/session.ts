import { app, clipboard, type BrowserWindow } from 'electron'
import * as z from 'zod'
import { CHANNELS } from '../core/api/channels'
import {
  launchSchema,
  type Launch,
  type Profile,
  type sessionVerbs,
  type Start,
} from '../core/api/session'
import type { Handlers, Reply } from '../core/api/verb'
import { ok } from '../core/result'
import type { Message } from '../core/text/translator'
import { systemLanguage } from './cli/language'
import type { Request } from './cli/launch'
import type { Context, Send } from './context'
import type { Folders } from './folders'
import { makeGate, type Gate } from './gate'
import { logError, logFileOf } from './log'
import { makeContext } from './make-context'
import { parseJson } from './storage/files'
import { Storage } from './storage/storage'
import { saveBeforeClosing } from './window/closing'
import { reviveAfterCrashes } from './window/crashes'
import { Frame } from './window/frame'
import { showMenu } from './window/menu'

/** The history is checked this long after the page has started, to leave it the processor. */
const TIDY_AFTER_MS = 1000
/** Errors come in bursts, and one message tells of them all. */
const ERROR_PAUSE_MS = 5000

const handOverSchema = z
  .object({ request: z.string() })
  .transform(({ request }) => parseJson(request))
  .pipe(z.object({ launch: launchSchema, player: z.string().optional() }))

/** The game's window and its data folder, from opening to closing. */
export class Session {
  private readonly storage: Storage
  private readonly frame: Frame
  private readonly context: Context
  /** What the next page is to do. Once a page has it, only what outlasts a reload stays. */
  private launch: Launch = {}
  /** Kept for a page that has not started yet; null while one listens. */
  private notices: Message[] | null = []
  private tidying: NodeJS.Timeout | undefined
  private lastError = -Infinity

  constructor(
    private readonly window: BrowserWindow,
    private readonly folders: Folders,
  ) {
    const storage = (this.storage = new Storage(folders.data, folders.local))
    this.frame = new Frame(window, (placement) => storage.savePlacement(placement))
    const language = (): string =>
      this.launch.language ?? storage.profile().settings.language ?? systemLanguage()
    this.context = makeContext(storage, language, { window: () => window, send: this.send })
    storage.onNotice = (notice) => this.notify(notice)
    storage.players.onAdded = (players) => this.send('playersChanged', players)
  }

  async open({ launch, player }: Request): Promise<Gate> {
    const { window, storage, frame, folders } = this
    process.on('uncaughtException', this.report).on('unhandledRejection', this.report)
    reviveAfterCrashes(window, (reason) => this.crashed(reason), this.context.translator)
    if (folders.notice) this.notify(folders.notice)
    await storage.open()
    // The switch counts at once; the window need not wait until it is written.
    if (player) void storage.players.enter(player)
    this.launch = launch
    frame.show(storage.profile().settings, storage.placement)
    const askPage = (): boolean => {
      this.send('closing', undefined)
      return this.notices === null
    }
    const readyToClose = saveBeforeClosing(window, askPage, async () => {
      await frame.settle()
      await storage.save()
    })
    // Windows gives no `close` event when it shuts down.
    window.on('session-end', askPage)
    const tellFocus = (focused: boolean) => () => this.send('focused', focused)
    window.on('focus', tellFocus(true)).on('restore', tellFocus(true))
    window.on('blur', tellFocus(false)).on('minimize', tellFocus(false))
    return makeGate({ ...this.handlers(), readyToClose }, this.context, this.report)
  }

  /** Takes what a second start sent. A command that only asked for the lock sends nothing. */
  async handOver(data: unknown): Promise<void> {
    const request = handOverSchema.safeParse(data).data
    if (!request || this.window.isDestroyed()) return
    const { launch, player } = request
    if (this.window.isMinimized()) this.window.restore()
    this.window.show()
    this.window.focus()
    if (!player && Object.keys(launch).length === 0) return
    if (player) await this.storage.players.enter(player)
    const { language, speech } = this.launch
    this.launch = launch.setup ? { language, speech, ...launch } : { ...this.launch, ...launch }
    if (this.notices) return
    this.send('launched', { launch, profile: this.profile() })
    this.spendLaunch()
  }

  private handlers(): Omit<Handlers<typeof sessionVerbs>, 'readyToClose'> {
    const { storage, window } = this
    const { players } = storage
    const withProfile = (done: Reply<void>): Reply<Profile> => (done.ok ? ok(this.profile()) : done)
    return {
      start: () => this.start(),
      saveSettings: async ({ playerId, changes }) => {
        // What the player chooses in the window ends what a flag had set for this run.
        if ('language' in changes) delete this.launch.language
        if ('speech' in changes) delete this.launch.speech
        const saved = players.changeSettings(playerId, changes)
        this.profile()
        await saved
      },
      enterPlayer: async (name) => withProfile(await players.enter(name)),
      switchPlayer: async (id) => withProfile(await players.switchTo(id)),
      renamePlayer: async ({ playerId, name }) => withProfile(await players.rename(playerId, name)),
      removePlayer: async (id) => withProfile(await storage.removePlayer(id)),
      savePlay: ({ playerId, play, record }) => {
        this.launch.setup = play.setup
        return storage.savePlay(playerId, play, record)
      },
      saveBag: ({ playerId, key, bag }) => storage.saveBag(playerId, key, bag),
      loadWords: ({ language, kind, length }) => this.context.loadWords(language, kind, length),
      showMenu: ({ items, at }) => showMenu(window, items, at, (id) => this.send('menuChosen', id)),
      copyText: async (text) => await clipboard.writeText(text),
      readClipboard: async () => await clipboard.readText(),
      openManual: async () => (await import('./manual')).openManual(),
      logError: this.report,
      quit: () => window.close(),
    }
  }

  private start(): Start {
    const start: Start = {
      profile: this.profile(),
      launch: this.launch,
      systemLanguage: systemLanguage(),
      firstStart: this.storage.firstStart,
      notices: this.notices ?? [],
      dataFolder: this.folders.data,
      version: app.getVersion(),
    }
    this.notices = null
    this.spendLaunch()
    this.tidying ??= setTimeout(() => void this.storage.tidy(), TIDY_AFTER_MS)
    return start
  }

  private spendLaunch(): void {
    const { language, speech, setup } = this.launch
    this.launch = { language, speech, setup }
  }

  /** Also gives the window this player's theme and zoom. */
  private profile(): Profile {
    const profile = this.storage.profile()
    if (!this.window.isDestroyed()) this.frame.setLook(profile.settings)
    return profile
  }

  private crashed(reason: string): void {
    void logError(this.folders.data, reason)
    this.notices = (this.notices ?? []).filter(({ key }) => key !== 'error.crashed')
    this.notify({ key: 'error.crashed' })
  }

  private notify(notice: Message): void {
    if (this.notices) this.notices.push(notice)
    else this.send('notice', notice)
  }

  private readonly send: Send = (name, value) => {
    const { window } = this
    if (window.isDestroyed() || window.webContents.isCrashed()) return
    window.webContents.send(CHANNELS.event, name, value)
  }

  private readonly report = async (error: unknown): Promise<void> => {
    const fresh = Date.now() - this.lastError > ERROR_PAUSE_MS
    this.lastError = Date.now()
    await logError(this.folders.data, error)
    if (fresh)
      this.notify({ key: 'error.unexpected', values: { log: logFileOf(this.folders.data) } })
  }
}
