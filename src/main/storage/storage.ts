import { access, constants } from 'node:fs/promises'
import { join } from 'node:path'
import type { Profile } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import type { Bag } from '../../core/game/draw'
import type { Play } from '../../core/game/play'
import { checkName, type Player } from '../../core/players'
import type { PlayedRecord } from '../../core/stats/record'
import type { Message } from '../../core/text/translator'
import { sweepTemporary } from './files'
import { History } from './history'
import { Players } from './players'
import { Plays } from './plays'
import { Saver, type Part } from './saver'
import { readSettingsFile, type Placement, type SettingsFile } from './settings-file'
import { StoreFile } from './store-file'

/** One data folder. Making it only reads; `open` is for the one process that may write. */
export class Storage {
  readonly players: Players
  readonly history: History
  /** Hears what the player should be told. */
  onNotice: (notice: Message) => void = () => {}
  private readonly settingsFile: StoreFile
  private readonly playingFile: StoreFile
  private readonly settings: SettingsFile
  private readonly plays: Plays
  private readonly saver: Saver
  private readonly newerFiles = new Set<unknown>()
  private hasPlayed = false
  private isOpen = false

  constructor(
    readonly dataFolder: string,
    private readonly localFolder: string,
  ) {
    const settingsFile = (this.settingsFile = new StoreFile(dataFolder, 'settings'))
    const playingFile = (this.playingFile = new StoreFile(dataFolder, 'playing'))
    const history = (this.history = new History(dataFolder, localFolder))
    this.settings = readSettingsFile(settingsFile)
    this.plays = new Plays(playingFile)
    this.players = new Players(this.settings, () => this.saver.save('settings'))
    this.saver = new Saver(
      {
        history: () => history.flush(),
        // No round is cleared while its record is only in memory.
        playing: async () =>
          history.isSafe ? playingFile.save(this.plays.content(history.bytes)) : null,
        settings: () => this.saveSettings(),
      },
      (notice) => this.notify(notice),
    )
  }

  /** Picks up after a kill and reports damage, without reading the whole history. */
  async open(): Promise<void> {
    const { dataFolder, settingsFile, playingFile, plays, history } = this
    this.isOpen = true
    const [recorded, writable] = await Promise.all([
      history.open(plays.roundIds(), plays.historyBytes),
      access(dataFolder, constants.W_OK).then(
        () => true,
        () => false,
      ),
      // A folder that --data-dir names may hold other programs' files as well.
      sweepTemporary(dataFolder, /^(settings|playing|history|unwritten)\.json/),
      sweepTemporary(join(dataFolder, 'wordlists')),
      sweepTemporary(join(dataFolder, 'backups'), /^history-/),
    ])
    await sweepTemporary(this.localFolder)
    const behind = recorded.filter((record) => record.kind === 'played' && plays.finish(record))
    this.hasPlayed = playingFile.existed || history.bytes > 0
    for (const notice of [settingsFile.notice, playingFile.notice, ...history.notices]) {
      if (notice) this.notify(notice)
    }
    const due: Part[] = []
    if (history.waiting > 0) due.push('history')
    if (behind.length > 0 || playingFile.isDamaged) due.push('playing')
    // Trying a read-only folder tells the player before there is anything to lose.
    if (settingsFile.isDamaged || !writable) due.push('settings')
    void this.saver.save(...due)
  }

  /** The slow part of opening, for when the window is up. */
  async check(): Promise<void> {
    const notice = await this.history.check()
    if (notice) this.notify(notice)
    if (!this.settings.complete) await this.recoverPlayers()
  }

  get firstStart(): boolean {
    return !this.hasPlayed
  }

  get placement(): Placement | undefined {
    return this.settings.window
  }

  profile(): Profile {
    const player = this.players.current()
    const settings = this.players.settingsOf(player.id)
    return { players: this.players.list(), player, settings, ...this.plays.of(player.id) }
  }

  savePlay(playerId: string, play: Play, record?: PlayedRecord): Promise<void> {
    this.hasPlayed = true
    if (record) this.history.add(record)
    if (this.isPlayer(playerId)) this.plays.keep(playerId, play)
    return record ? this.saver.save('history', 'playing') : this.saver.save('playing')
  }

  saveBag(playerId: string, key: string, bag: Bag): Promise<void> {
    if (this.isPlayer(playerId)) this.plays.keepBag(playerId, key, bag)
    return this.saver.save('playing')
  }

  savePlacement(placement: Placement): Promise<void> {
    this.settings.window = placement
    return this.saver.save('settings')
  }

  /** Waits for the writes under way, and tries once more those that failed. */
  saveTheRest(): Promise<void> {
    return this.saver.save()
  }

  async removePlayer(id: string): Promise<Reply<void>> {
    const removed = await this.players.remove(id)
    if (!removed.ok) return removed
    this.plays.forget(id)
    await this.saver.save('playing')
    return removed
  }

  /** A command does not `open`, so it tells what is wrong with the file once it saves over it. */
  private async saveSettings(): Promise<Reply<void>> {
    const { notice } = this.settingsFile
    const saved = await this.settingsFile.save(this.settings)
    if (saved.ok && notice && !this.isOpen) this.notify(notice)
    return saved
  }

  private notify(notice: Message): void {
    // Both reading and writing meet a newer version's file.
    if (notice.key === 'data.newer') {
      if (this.newerFiles.has(notice.values?.file)) return
      this.newerFiles.add(notice.values?.file)
    }
    this.onNotice(notice)
  }

  private isPlayer(id: string): boolean {
    return this.settings.players.some((player) => player.id === id)
  }

  /** Each record names its player, so the history can give back those whom the settings lost. */
  private async recoverPlayers(): Promise<void> {
    const found = new Map<string, Player>()
    const read = await this.history.read(({ playerId: id, playerName: name }) => {
      found.set(id, { id, name })
    })
    if (!read.ok) return
    for (const { id } of this.settings.removed) found.delete(id)
    await this.players.add([...found.values()].filter(({ name }) => checkName(name).ok))
    this.settings.complete = true
    await this.saver.save('settings')
  }
}
