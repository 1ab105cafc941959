import { access, constants } from 'node:fs/promises'
import type { Profile } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import type { Bag } from '../../core/game/draw'
import type { Play } from '../../core/game/play'
import { checkName, type Player } from '../../core/basics/players'
import type { ProgressChange } from '../../core/progress'
import { ok } from '../../core/basics/result'
import type { PlayedRecord } from '../../core/stats/record'
import type { Message } from '../../core/text/translator'
import { DataFolder } from './data-folder'
import { sweepTemporary } from './files'
import { History } from './history'
import { mentionOnce } from './mentions'
import { Players } from './players'
import { Plays } from './plays'
import { ProgressFile } from './progress'
import { Saver } from './saver'
import type { Placement } from './settings-file'
import type { SharedFile } from './shared-file'
import { SyncCopies } from './sync-copies'

type File = Pick<SharedFile<unknown>, 'read' | 'save' | 'notice' | 'onRead'>

/** One data folder. `read` changes nothing; `open` is for the one process here that may write. */
export class Storage {
  readonly folder: DataFolder
  readonly history: History
  readonly players: Players
  readonly plays: Plays
  readonly progress: ProgressFile
  /** Hears what the player should be told. */
  onNotice: (notice: Message) => void = () => {}
  private readonly files: File[]
  private readonly saver: Saver
  private readonly copies: SyncCopies
  private readonly told = new Set<string>()
  private hasPlayed = false

  constructor(
    readonly dataFolder: string,
    private readonly localFolder: string,
  ) {
    const folder = (this.folder = new DataFolder(dataFolder))
    const history = (this.history = new History(folder, localFolder))
    const players = (this.players = new Players(folder, () => this.saver.save('settings')))
    const plays = (this.plays = new Plays(folder, () => history.file.bytes))
    const progress = (this.progress = new ProgressFile(folder))
    this.files = [players.file, players.more, plays.file, plays.more, progress]
    this.copies = new SyncCopies(this, (notice) => this.notify(notice))
    this.saver = new Saver(
      {
        history: () => history.flush(),
        // No round is cleared while its record is only in memory.
        playing: async () => (history.unwritten.isSafe ? this.save(plays.more, plays.file) : null),
        settings: () => this.save(players.file, players.more),
        progress: () => this.save(progress),
      },
      (notice) => this.notify(notice),
    )
  }

  /** Gives the causes for which files could not be read. They are tried again before each save. */
  async read(): Promise<Message[]> {
    const replies = await Promise.all(this.files.map((file) => file.read()))
    await this.history.unwritten.read()
    this.players.file.onRead = () => this.players.fileChanged()
    return replies.flatMap((reply) => (reply.ok ? [] : reply.error))
  }

  /** Picks up after a kill and reports damage, without reading the whole history. */
  async open(): Promise<void> {
    const { folder, players, plays, history } = this
    const unread = await this.read()
    // A game from a copy may have been finished at any time since.
    const since = (await this.copies.mergeSmallFiles()) ? 0 : plays.file.state.historyBytes
    const [recorded, writable] = await Promise.all([
      history.open(plays.roundIds(), since ?? Infinity),
      access(folder.path, constants.W_OK).then(
        () => true,
        () => false,
      ),
      // A folder that --data-dir names may hold other programs' files as well.
      sweepTemporary(
        folder.path,
        /^((more-)?(settings|playing)|progress|history|unwritten|merged-copies)\.json/,
      ),
      sweepTemporary(folder.file('wordlists')),
      sweepTemporary(folder.file('backups'), /^history-/),
    ])
    await sweepTemporary(this.localFolder)
    for (const record of recorded) if (record.kind === 'played') plays.finish(record)
    this.hasPlayed = plays.file.exists || plays.more.exists || history.file.bytes > 0
    const found = this.files.flatMap(({ notice }) => notice ?? [])
    for (const notice of [...unread, ...found, ...history.unwritten.notices]) this.notify(notice)
    // Trying a read-only folder tells the player before there is anything to lose.
    if (!writable) players.file.touch()
    void this.saver.save('history', 'playing', 'settings', 'progress')
  }

  /** The slow part of opening, for when the window is up. */
  async check(): Promise<void> {
    const { players, plays, progress, history } = this
    await this.copies.mergeHistories()
    await this.saveTheRest()
    if (this.saver.isDone) await this.copies.remember()
    const { notice, unknownCount } = await history.check()
    if (notice) this.notify(notice)
    if (!players.file.state.complete) await this.recoverPlayers()
    const count =
      unknownCount + players.more.unknownCount + plays.more.unknownCount + progress.unknownCount
    if (await mentionOnce(this.localFolder, count)) {
      this.notify({ key: 'data.unknownKinds', values: { count } })
    }
  }

  get firstStart(): boolean {
    return !this.hasPlayed
  }

  get placement(): Placement | undefined {
    return this.players.file.state.window
  }

  profile(): Profile {
    const player = this.players.current()
    const settings = this.players.settingsOf(player.id)
    return { players: this.players.list(), player, settings, ...this.plays.of(player.id) }
  }

  savePlay(playerId: string, play: Play, record?: PlayedRecord): Promise<void> {
    this.hasPlayed = true
    if (record) this.history.add(record)
    if (this.players.has(playerId)) this.plays.keep(playerId, play)
    return record ? this.saver.save('history', 'playing') : this.saver.save('playing')
  }

  saveBag(playerId: string, key: string, bag: Bag): Promise<void> {
    if (this.players.has(playerId)) this.plays.keepBag(playerId, key, bag)
    return this.saver.save('playing')
  }

  saveProgress(playerId: string, change: ProgressChange): Promise<void> {
    if (this.players.has(playerId)) this.progress.keep(playerId, change)
    return this.saver.save('progress')
  }

  savePlacement(placement: Placement): Promise<void> {
    this.players.file.change((state) => (state.window = placement))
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
    this.progress.forget(id)
    await this.saver.save('playing', 'progress')
    return removed
  }

  /** Stops at the first that fails. A file is read before it is saved, and may have broken since. */
  private async save(...files: File[]): Promise<Reply<void>> {
    for (const file of files) {
      const saved = await file.save()
      if (!saved.ok) return saved
      if (file.notice) this.notify(file.notice)
    }
    return ok(undefined)
  }

  private notify(notice: Message): void {
    // Both reading and writing meet a damaged file, or a newer version's.
    if (/^data\.(newer|damaged)/.test(notice.key)) {
      if (this.told.size === this.told.add(JSON.stringify(notice)).size) return
    }
    this.onNotice(notice)
  }

  /** Each record names its player, so the history can give back those whom the settings lost. */
  private async recoverPlayers(): Promise<void> {
    const found = new Map<string, Player>()
    const read = await this.history.read(({ playerId: id, playerName: name }) => {
      found.set(id, { id, name })
    })
    if (!read.ok) return
    for (const { id } of this.players.known().removed) found.delete(id)
    await this.players.add([...found.values()].filter(({ name }) => checkName(name).ok))
    await this.players.markComplete(true)
  }
}
