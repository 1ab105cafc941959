import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import pLimit from 'p-limit'
import type { Stray } from '../../core/api/data'
import type { Profile } from '../../core/api/session'
import { GUEST, type Player } from '../../core/basics/players'
import { stampOf } from '../../core/basics/stamp'
import type { Bag } from '../../core/game/draw'
import type { Facts, Settled } from '../../core/game/facts'
import { settledBy } from '../../core/game/modes'
import type { Play } from '../../core/game/play'
import { MAX_ID_LENGTH } from '../../core/game/schema'
import { recordOf, type PlayedRecord } from '../../core/stats/record'
import type { Message } from '../../core/text/translator'
import { DataFolder, HELD } from './data-folder'
import type { Folders } from './folders'
import { History } from './history'
import type { Ledger } from './ledger'
import type { Line } from './lines'
import { ListFiles } from './list-files'
import { computerId, LocalStore } from './local-store'
import { olderFilesIn } from './migrate/older-files'
import { Players } from './players'
import { Plays } from './plays'
import { Saver } from './saver'
import { hasFirstBoard, noteSources, sourcesIn } from './sources'
import { State } from './state'

type OwnLine = Exclude<Line, { kind: 'clearing' }>

/** One data folder. `read` changes nothing in it; `open` is for the one window here that writes. */
export class Storage {
  readonly folder: DataFolder
  readonly state: State
  readonly history: History
  readonly players: Players
  readonly plays: Plays
  readonly listFiles: ListFiles
  /** For this data folder: the window's place, and what the player has been told or asked. */
  readonly local: LocalStore
  /** Hears what the player should be told. */
  onNotice: (notice: Message) => void = () => {}
  /** Hears that data has come in from elsewhere. */
  onArrival: () => void = () => {}
  /** Hears how far older data has been taken in, and null at the end. */
  onMigrating: (share: number | null) => void = () => {}
  private readonly saver: Saver
  private readonly looking = pLimit(1)
  private beginLooking = (): void => {}
  private readonly firstLook = new Promise<void>((begin) => (this.beginLooking = begin))
  /** Lines that the window may send again. */
  private readonly sent = new Set<string>()
  private readonly toldUnread = new Set<string>()
  /** The history's arrivals as of the last look. */
  private heard: number | undefined

  constructor(readonly folders: Folders) {
    const save = (): Promise<void> => this.saver.save()
    const folder = (this.folder = new DataFolder(folders.data))
    const state = (this.state = new State(folder))
    this.history = new History(folder, join(folders.local, 'history.cache'))
    this.players = new Players(state, save)
    this.plays = new Plays(state, folder)
    this.listFiles = new ListFiles(folder, state, save)
    this.local = new LocalStore(folders.local)
    this.saver = new Saver(this, folders.home, (notice) => this.onNotice(notice))
  }

  async read(): Promise<void> {
    const { folder, state } = this
    folder.computer = await computerId(this.folders.home)
    state.look(folder.isOpen ? sourcesIn(this.local)?.computers : undefined)
    for (let tries = HELD.tries; tries > 0 && state.isHeld; tries--) {
      await pause(HELD.ms)
      state.look()
    }
    for (const unwritten of this.saver.waiting.takeOwn()) this.saver.adopt(unwritten)
    const older = olderFilesIn(this)
    if (older || !hasFirstBoard(this)) state.lookAtTheRest()
    if (older) await (await import('./migrate/migrate')).migrate(this, older)
  }

  /** Picks up after a kill, without reading the whole history. */
  async open(): Promise<void> {
    const { folder, history, plays, state } = this
    folder.isOpen = true
    await this.read()
    folder.sweep()
    // A kill can only have caught the games of whoever was playing.
    const playerId = state.currentPlayerId
    const lines = await history.recent(plays.idsOf(playerId))
    if (lines.length > 0) {
      const ledger = new (await import('./ledger')).Ledger()
      for (const line of lines) ledger.add(line)
      await plays.catchUp(playerId, ledger, async () => lines)
    }
    void this.saver.save()
  }

  /** Takes in what has arrived. The first look reads the history, and is for when the window is up. */
  look(): Promise<void> {
    return this.looking(async () => {
      const { history, state, listFiles, players } = this
      const isFirst = this.heard === undefined
      const news = [state.look(), (await listFiles.look()) && !isFirst]
      await noteSources(this, players.current().id)
      this.beginLooking()
      await history.look()
      const hasGrown = history.arrivals !== (this.heard ?? 0)
      this.heard = history.arrivals
      news.push(hasGrown, await this.endWhatIsOver())
      if (news.includes(true)) this.onArrival()
      const ledger = await history.ledger()
      if (isFirst || hasGrown) await players.recover(playersIn(ledger))
      await this.stripCleared(ledger)
      await this.saver.save()
      await this.mention()
      await history.saveCache()
    })
  }

  /** For what the first board asks of the history: reading a long one would compete with its paint. */
  async afterStart(): Promise<void> {
    if (this.history.isLong) await this.firstLook
  }

  /** Ends those of the current player's saved games that the logs show to be over. */
  async endWhatIsOver(): Promise<boolean> {
    const ledger = await this.history.ledger()
    return this.plays.catchUp(this.players.current().id, ledger, (id) => this.linesOf(id))
  }

  get firstStart(): boolean {
    return !this.state.get('all', 'played') && this.folder.logs().length === 0
  }

  /** Whether closing now would lose nothing. */
  get isSafe(): boolean {
    return this.saver.isSafe
  }

  profile(): Profile {
    const player = this.players.current()
    const settings = this.players.settingsOf(player.id)
    return { players: this.players.list(), player, settings, ...this.plays.of(player.id) }
  }

  async facts(playerId: string): Promise<Facts> {
    return (await this.history.ledger()).factsOf(playerId)
  }

  /** What the round settles is written in its own line, so that no kill can part the two. */
  savePlay(playerId: string, play: Play, record?: PlayedRecord): Promise<void> {
    const settled = settledBy(play) ?? undefined
    const place: Line['place'] = play.earlier.length
      ? [play.seriesId, play.earlier.length]
      : undefined
    if (record) this.add({ ...record, settled, place })
    else if (settled?.match) {
      // A match that is stopped on a result is settled after that round's line was written.
      this.add(this.settling(playerId, `m${play.seriesId}`.slice(0, MAX_ID_LENGTH), settled))
    } else if (settled && !recordOf(play, GUEST)) {
      this.add(this.settling(playerId, play.roundId, settled))
    }
    if (!this.state.get('all', 'played')) this.state.set('all', 'played', true)
    if (this.players.has(playerId)) this.plays.keep(playerId, play)
    return this.saver.save()
  }

  saveBag(playerId: string, key: string, bag: Bag): Promise<void> {
    if (this.players.has(playerId)) this.plays.keepBag(playerId, key, bag)
    return this.saver.save()
  }

  settle(playerId: string, id: string, settled: Settled): Promise<void> {
    this.add(this.settling(playerId, id, settled))
    return this.saver.save()
  }

  /** Waits for the writes under way, and tries once more those that failed. */
  saveTheRest(): Promise<void> {
    return this.saver.save()
  }

  /** What waits on this computer for some data folder, and has not been asked about here. */
  strays(): Stray[] {
    return this.saver.waiting.strays().filter(({ id }) => !this.state.get('notOurs', id))
  }

  async answerStray(id: string, belongsHere: boolean): Promise<void> {
    if (belongsHere) await this.saver.adoptStray(id)
    else this.state.set('notOurs', id, true)
    await this.look()
    if (belongsHere) this.onArrival()
  }

  /** After the last save. The token stays for as long as anything waits. */
  close(): void {
    if (this.saver.isDone) this.folder.dropToken(this.folder.run)
  }

  private settling(playerId: string, id: string, settled: Settled): OwnLine {
    return { kind: 'settled', id, playerId, ...stampOf(new Date()), settled }
  }

  private add(line: OwnLine): void {
    const fact = line.settled && `fact ${line.settled.match?.series ?? line.id}`
    const name = line.kind === 'settled' ? `${fact}` : `round ${line.id}`
    if (this.sent.has(name)) return
    this.sent.add(name).add(fact ?? name)
    this.history.add(line)
  }

  private async linesOf(id: string): Promise<Line[]> {
    const lines: Line[] = []
    await this.history.scan(
      (line) => 'id' in line && line.id === id && lines.push(line),
      undefined,
      [id],
    )
    return lines
  }

  /** Each computer takes cleared rounds out of its own files, once for each clearing. */
  private async stripCleared({ cleared, latest }: Ledger): Promise<void> {
    if (cleared.size === 0 || !this.folder.isThere) return
    const logs = this.folder.logs([this.folder.computer])
    const reached = `${cleared.size} ${latest} ${logs.length}`
    if (this.local.get('stripped') === reached) return
    if (await (await import('./clearing')).strip(this.history))
      await this.local.set('stripped', reached)
  }

  /** Damage is mentioned once on each computer, and a file that cannot be read once in a run. */
  private async mention(): Promise<void> {
    const logs = await this.history.logs()
    const told = { ...(this.local.get('mentioned') as Record<string, unknown> | undefined) }
    const unread = logs.unread.map((fault): [string, Message] => ['', fault])
    for (const [file, fault] of [...this.state.faults, ...logs.faults, ...unread]) {
      const count = fault.values?.count ?? 1
      if (fault.key === 'data.cannotRead') {
        const path = `${fault.values?.file}`
        if (this.toldUnread.size < this.toldUnread.add(path).size) this.onNotice(fault)
      } else if (told[file] !== count) {
        this.onNotice(fault)
        await this.local.set('mentioned', Object.assign(told, { [file]: count }))
      }
    }
  }
}

/** Each under the name of their latest game. */
function playersIn({ entries }: Ledger): Player[] {
  const latest = new Map<string, (typeof entries)[number]>()
  for (const entry of entries) {
    if (entry.moment >= (latest.get(entry.playerId)?.moment ?? -Infinity))
      latest.set(entry.playerId, entry)
  }
  return Array.from(latest.values(), ({ playerId: id, playerName: name }) => ({ id, name }))
}
