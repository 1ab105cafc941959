import type { Api } from '../../core/api'
import type { Launch, Profile, Start } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { GUEST, nameKey, type Player } from '../../core/basics/players'
import { countryOf, type Country } from '../../core/country'
import { completeSetup, type Preferences } from '../../core/game/next'
import { COLOURS } from '../../core/game/rules'
import type { Setup } from '../../core/game/setup'
import { DEFAULT_SETTINGS, type Settings } from '../../core/settings'
import { DEFAULT_LANGUAGE, LANGUAGES, loadTranslator } from '../../core/text/languages'
import {
  makeTranslator,
  type Message,
  type MessageKey,
  type Translator,
} from '../../core/text/translator'
import { colourOf } from '../../core/wording/names'

/** Who is at the window, with their settings and their language. */
export class Session {
  players = $state.raw<Player[]>([GUEST])
  player = $state.raw<Player>(GUEST)
  settings = $state.raw<Settings>(DEFAULT_SETTINGS)
  /** Rises when data has come in from elsewhere. Read it where stored data is loaded. */
  arrivals = $state(0)
  /** Whether the window is in the foreground. */
  focused = $state(true)
  bags: Profile['bags'] = {}
  private translator = $state.raw(makeTranslator(DEFAULT_LANGUAGE))
  about: Pick<Start, 'version' | 'dataFolder' | 'systemLanguage' | 'locales'> = {
    version: '',
    dataFolder: '',
    systemLanguage: DEFAULT_LANGUAGE,
    locales: {},
  }
  /** `--lang` and `--easy-pins`, which stand in for settings until the player changes those. */
  private forRun = $state.raw<Partial<Pick<Settings, 'language' | 'wordLanguage' | 'easyPins'>>>({})

  /** Those settings as they apply now. */
  readonly chosen = $derived({
    language: known(this.forRun.language ?? this.settings.language),
    wordLanguage: this.forRun.wordLanguage === null ? null : known(this.settings.wordLanguage),
    easyPins: this.forRun.easyPins ?? this.settings.easyPins,
  })

  /** Translates into the window's language, and makes a view follow when that changes. */
  readonly t = Object.defineProperty(
    ((key, values) => this.digitFor(key) ?? this.translator(key, values)) as Translator,
    'language',
    { get: () => this.translator.language },
  )

  readonly tell = ({ key, values }: Message): string => this.t(key, values)

  constructor(private readonly api: Api) {}

  get language(): string {
    return this.chosen.language ?? this.about.systemLanguage
  }

  get country(): Country {
    return countryOf(this.about.locales)
  }

  /** The language of new secrets. */
  get wordLanguage(): string {
    return this.chosen.wordLanguage ?? this.language
  }

  get preferences(): Preferences {
    return { ...this.settings, easyPins: this.chosen.easyPins, wordLanguage: this.wordLanguage }
  }

  /** A game as this player's settings would have it. */
  complete(asked: Setup): Setup {
    return completeSetup(asked, this.preferences)
  }

  /** The guest's name, as the window shows it, means the guest. */
  isGuestName(name: string): boolean {
    return nameKey(name) === nameKey(this.t('player.guest'))
  }

  enterPlayer(name: string): Promise<Reply<Profile>> {
    return this.api.enterPlayer(this.isGuestName(name) ? '' : name)
  }

  async adopt(profile: Profile, launch: Launch = {}): Promise<void> {
    this.setPlayers(profile.players, profile.player)
    this.settings = profile.settings
    this.bags = profile.bags
    const { language, setup, easyPins } = launch
    if (language) this.forRun = { ...this.forRun, language, wordLanguage: null }
    if (setup) this.forRun = { ...this.forRun, easyPins }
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
    if ('easyPins' in changes) this.forRun = { ...this.forRun, easyPins: undefined }
    void this.api.saveSettings({ playerId: this.player.id, changes: $state.snapshot(changes) })
    await this.translate()
  }

  /** Only a colour's name looks at the settings, so no other text depends on them. */
  private digitFor(key: MessageKey): string | undefined {
    if (!key.startsWith('colour.') || !this.settings.coloursAsDigits) return undefined
    return [...COLOURS].find((symbol) => key === `colour.${colourOf(symbol)}`)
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
