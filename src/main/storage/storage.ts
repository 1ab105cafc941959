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
import { makeQueue } from './queue'
import { readSettingsFile, type Placement, type SettingsFile } from './settings-file'
import { StoreFile } from './store-file'

export const RETRY_MS = 5000

type Part = 'history' | 'playing' | 'settings'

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
  private readonly unsaved = new Set<Part>()
  private readonly inTurn = makeQueue()
  /** How much the player has been told of the present trouble with writing. */
  private told: 'nothing' | 'cause' | 'result' = 'nothing'
  private retry: NodeJS.Timeout | undefined
  private lostPlayers = false
  private hasPlayed = false

  constructor(
    readonly dataFolder: string,
    private readonly localFolder: string,
  ) {
    this.settingsFile = new StoreFile(dataFolder, 'settings')
    this.playingFile = new StoreFile(dataFolder, 'playing')
    this.settings = readSettingsFile(this.settingsFile)
    this.plays = new Plays(this.playingFile)
    this.players = new Players(this.settings, () => this.save('settings'))
    this.history = new History(dataFolder, localFolder)
  }

  /** Picks up after a kill and reports damage, in memory. `tidy` then puts it right on the disk. */
  async open(): Promise<void> {
    const { settingsFile, playingFile, plays, history, unsaved } = this
    // A folder that --data-dir names may hold other programs' files as well.
    await Promise.all([
      sweepTemporary(this.dataFolder, /^(settings|playing|history|unwritten)\.json/),
      sweepTemporary(join(this.dataFolder, 'wordlists')),
      sweepTemporary(join(this.dataFolder, 'backups'), /^history-/),
      sweepTemporary(this.localFolder),
    ])
    for (const record of await history.open(plays.roundIds(), plays.historyBytes)) {
      if (record.kind === 'played' && plays.finish(record)) unsaved.add('playing')
    }
    if (history.waiting > 0) unsaved.add('history')
    if (playingFile.isDamaged) unsaved.add('playing')
    if (settingsFile.isDamaged) unsaved.add('settings')
    this.lostPlayers = settingsFile.isDamaged || !settingsFile.isRead
    this.hasPlayed = playingFile.existed || history.bytes > 0
    for (const { notice } of [settingsFile, playingFile]) if (notice) this.onNotice(notice)
  }

  /** The slow part of opening, for when the window is up. */
  async tidy(): Promise<void> {
    await this.save()
    const notice = await this.history.check()
    if (notice) this.onNotice(notice)
    if (this.lostPlayers) await this.recoverPlayers()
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
    if (record) {
      this.history.add(record)
      this.unsaved.add('history')
    }
    if (this.isPlayer(playerId)) this.plays.keep(playerId, play)
    return this.save('playing')
  }

  saveBag(playerId: string, key: string, bag: Bag): Promise<void> {
    if (this.isPlayer(playerId)) this.plays.keepBag(playerId, key, bag)
    return this.save('playing')
  }

  savePlacement(placement: Placement): Promise<void> {
    this.settings.window = placement
    return this.save('settings')
  }

  async removePlayer(id: string): Promise<Reply<void>> {
    const removed = await this.players.remove(id)
    if (!removed.ok) return removed
    this.plays.forget(id)
    await this.save('playing')
    return removed
  }

  /** Writes all that is unsaved. What fails is told once, and tried again until it works. */
  save(part?: Part): Promise<void> {
    if (part) this.unsaved.add(part)
    return this.inTurn(async () => {
      const faults = await this.writeUnsaved()
      clearTimeout(this.retry)
      if (faults.length > 0) this.retry = setTimeout(() => void this.save(), RETRY_MS).unref()
      this.report(faults)
    })
  }

  private async writeUnsaved(): Promise<Message[]> {
    const { history, settingsFile, playingFile, unsaved } = this
    // Taken before the append, so that no round is cleared whose record came too late for it.
    const playing = unsaved.has('playing') && this.plays.content(history.bytes)
    const due = new Set(unsaved)
    unsaved.clear()
    const faults: Message[] = []
    const write = async (part: Part, work: () => Promise<Reply<void>>): Promise<void> => {
      const written = due.has(part) ? await work() : null
      if (!written || written.ok) return
      unsaved.add(part)
      faults.push(written.error)
    }
    // A round is appended first and cleared second: a kill in between then loses nothing.
    await write('history', () => history.flush())
    if (playing && !playingFile.isBarred) await write('playing', () => playingFile.save(playing))
    if (!settingsFile.isBarred) await write('settings', () => settingsFile.save(this.settings))
    return faults
  }

  private report([fault]: Message[]): void {
    const before = this.told
    if (!fault) this.told = 'nothing'
    else this.told = this.history.waiting > 0 ? 'result' : 'cause'
    if (before === 'nothing' && fault) this.onNotice(fault)
    if (before !== 'result' && this.told === 'result') this.onNotice({ key: 'data.resultWaits' })
    if (before !== 'nothing' && !fault) this.onNotice({ key: 'data.savedAgain' })
  }

  private isPlayer(id: string): boolean {
    return this.settings.players.some((player) => player.id === id)
  }

  /** Each record names its player, so the history can give back those whom the settings lost. */
  private async recoverPlayers(): Promise<void> {
    const found = new Map<string, Player>()
    await this.history.read(({ playerId: id, playerName: name }) => found.set(id, { id, name }))
    for (const { id } of this.settings.removed) found.delete(id)
    await this.players.add([...found.values()].filter(({ name }) => checkName(name).ok))
  }
}
