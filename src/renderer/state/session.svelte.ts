import type { Launch, Profile, Start } from '../../core/api/session'
import { GUEST, type Player } from '../../core/players'
import { DEFAULT_SETTINGS, type Settings } from '../../core/settings'
import { DEFAULT_LANGUAGE, LANGUAGES, loadTranslator } from '../../core/text/languages'
import { makeTranslator, type Message, type Translator } from '../../core/text/translator'
import { api } from './api'

/** Who is at the window, with their settings and their language. */
class Session {
  players = $state.raw<Player[]>([GUEST])
  player = $state.raw<Player>(GUEST)
  settings = $state.raw<Settings>(DEFAULT_SETTINGS)
  plays = $state.raw<Profile['plays']>({})
  bags: Profile['bags'] = {}
  translator = $state.raw(makeTranslator(DEFAULT_LANGUAGE))
  about = { version: '', dataFolder: '', systemLanguage: DEFAULT_LANGUAGE }
  /** `--lang`, which stands in for both language settings until the player changes them. */
  private forRun = $state.raw<Partial<Pick<Settings, 'language' | 'wordLanguage'>>>({})

  /** The language settings as they apply now. */
  readonly chosen = $derived({
    language: known(this.forRun.language ?? this.settings.language),
    wordLanguage: this.forRun.wordLanguage === null ? null : known(this.settings.wordLanguage),
  })

  get language(): string {
    return this.chosen.language ?? this.about.systemLanguage
  }

  /** The language of new secrets. */
  get wordLanguage(): string {
    return this.chosen.wordLanguage ?? this.language
  }

  async begin({ profile, launch, version, dataFolder, systemLanguage }: Start): Promise<void> {
    this.about = { version, dataFolder, systemLanguage }
    await this.adopt(profile, launch)
  }

  async adopt(profile: Profile, launch: Launch = {}): Promise<void> {
    this.setPlayers(profile.players, profile.player)
    this.settings = profile.settings
    this.plays = profile.plays
    this.bags = profile.bags
    if (launch.language) this.forRun = { language: launch.language, wordLanguage: null }
    if (launch.speech) await this.change({ speech: true })
    await this.translate()
  }

  setPlayers(players: Player[], current: Player = this.player): void {
    this.players = players
    this.player = players.find(({ id }) => id === current.id) ?? current
  }

  /** Applies at once, and is saved. */
  async change(changes: Partial<Settings>): Promise<void> {
    this.settings = { ...this.settings, ...changes }
    if ('language' in changes) this.forRun = { ...this.forRun, language: undefined }
    if ('wordLanguage' in changes) this.forRun = { ...this.forRun, wordLanguage: undefined }
    void api.saveSettings({ playerId: this.player.id, changes: $state.snapshot(changes) })
    await this.translate()
  }

  private async translate(): Promise<void> {
    if (this.translator.language === this.language) return
    const translator = await loadTranslator(this.language)
    // The player may have chosen yet another language meanwhile.
    if (translator.language === this.language) this.translator = translator
  }
}

function known(language: string | null): string | null {
  return language !== null && LANGUAGES.includes(language) ? language : null
}

export const session = new Session()

/** Translates into the window's language, and makes a view follow when that changes. */
export const t = Object.defineProperty(
  ((key, values) => session.translator(key, values)) as Translator,
  'language',
  { get: () => session.translator.language },
)

export function tell({ key, values }: Message): string {
  return t(key, values)
}
