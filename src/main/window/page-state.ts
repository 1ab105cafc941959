import type { Launch, Profile, Start } from '../../core/api/session'
import type { Setup } from '../../core/game/setup'
import type { Settings } from '../../core/settings'
import type { Message } from '../../core/text/translator'
import type { Send } from './front'

/** What main has to tell the page, kept for it while it is loading or has crashed. */
export class PageState {
  /** Whether a page has started, and so hears events. */
  listening = false
  private launch: Launch = {}
  private notices: Message[] = []
  private files: string[] = []

  constructor(private readonly send: Send) {}

  /** The language that `--lang` has set for this run. */
  get language(): string | undefined {
    return this.launch.language
  }

  started(): Pick<Start, 'launch' | 'notices'> {
    const { launch, notices } = this
    this.listening = true
    this.notices = []
    this.spendLaunch()
    return { launch: this.files.length > 0 ? { ...launch, files: this.files } : launch, notices }
  }

  crashed(): void {
    this.listening = false
    const key = 'error.crashed'
    if (!this.notices.some((notice) => notice.key === key)) this.notify({ key })
  }

  notify(notice: Message): void {
    if (this.listening) this.send('notice', notice)
    else this.notices.push(notice)
  }

  launched(launch: Launch, profile: Profile): void {
    const { language, speech } = this.launch
    this.files.push(...(launch.files ?? []))
    this.launch = launch.setup ? { language, speech, ...launch } : { ...this.launch, ...launch }
    if (!this.listening) return
    this.send('launched', { launch, profile })
    this.spendLaunch()
  }

  /** The paths of the launches so far, once. */
  takeFiles(): string[] {
    return this.files.splice(0)
  }

  /** The game that a page comes back with after a crash. */
  playing(setup: Setup): void {
    if (this.listening) this.launch = { ...this.launch, setup }
  }

  /** What the player chooses in the window ends what a flag had set for this run. */
  settingsChanged(changes: Partial<Settings>): void {
    if ('language' in changes) delete this.launch.language
    if ('speech' in changes) delete this.launch.speech
  }

  /** A page that comes back resumes the game, and does not start it anew. */
  private spendLaunch(): void {
    const { language, speech, setup } = this.launch
    this.launch = { language, speech, setup }
  }
}
