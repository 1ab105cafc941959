import { TOPIC_NAMES, type Facts, type Settled } from '../../core/game/facts'
import { MAX_ID_LENGTH } from '../../core/game/schema'
import type { Stamp } from '../../core/basics/stamp'
import { entryOf, type Entry, type Keyed } from '../../core/stats/entry'
import type { GameRecord } from '../../core/stats/record'
import { courseOf, detailsOf, isRound, type Line, type RoundLine } from './lines'

/** A round that counts, with what tells its line from others of the same id. */
export interface Counted extends Entry {
  lineId: string
  course: number
  stamp: number
}

interface FactLine extends Stamp {
  id: string
  playerId: string
  settled: Settled
}

const OVER = Number.MAX_SAFE_INTEGER

/** What follows from all the lines. Neither their order nor a repeat makes a difference. */
export class Ledger {
  readonly games = new Map<string, Keyed>()
  /** By the id of their lines. Nearly every id has just one. */
  readonly rounds = new Map<string, Counted[]>()
  /** By id and course, the stamp of the latest clearing. One from before format 3 has none. */
  cleared = new Map<string, Record<number, number>>()
  facts = new Map<string, FactLine>()
  /** By series, the most rounds that any of its rounds had before it. */
  places = new Map<string, number>()
  /** The highest stamp of all. */
  latest = 0
  private list: Counted[] | null = null

  /** Gives the same list for as long as rounds are only added, with new ones at its end. */
  get entries(): Counted[] {
    return (this.list ??= [...this.rounds.values()].flat())
  }

  /** Says whether the line told anything new. */
  add(line: Line): boolean {
    const stamp = line.stamp ?? 0
    this.latest = Math.max(this.latest, stamp)
    if (line.kind === 'clearing') return this.clear(line.rounds, stamp)
    const id = isRound(line) ? lineIdOf(line) : line.id
    const { settled, place, playerId, date, time, offset } = line
    const news = [
      isRound(line) && this.addRound(line, id),
      settled && this.addFact({ id, playerId, date, time, offset, settled }),
      !settled && !isRound(line) && this.addEnded(id),
      place && this.addPlace(...place),
      settled?.match && this.addPlace(settled.match.series, OVER),
    ]
    return news.includes(true)
  }

  /** Whether a round of this id has ended, though it may have been cleared since. */
  hasEnded(id: string): boolean {
    return this.rounds.has(id) || this.cleared.has(id) || this.facts.has(id)
  }

  isCleared(line: RoundLine): boolean {
    return (this.cleared.get(lineIdOf(line))?.[courseOf(line)] ?? -1) >= (line.stamp ?? 0)
  }

  /** The round that this record is a line of, if that counts. */
  find(record: GameRecord): Counted | undefined {
    const course = courseOf(record)
    return this.rounds.get(lineIdOf(record))?.find((round) => round.course === course)
  }

  factsOf(playerId: string): Facts {
    const momentOf = ({ date, time, offset }: Stamp): number =>
      Date.parse(`${date}T${time}Z`) - offset * 60_000
    const own = [...this.facts.values()]
      .filter(({ playerId: owner, settled: { match } }) =>
        (match ? [match.winner, match.loser] : [owner]).includes(playerId),
      )
      .map((fact) => ({ fact, moment: momentOf(fact) }))
      .sort((a, b) => a.moment - b.moment || (a.fact.id < b.fact.id ? -1 : 1))
    const of = (topic: keyof Settled): unknown[] =>
      own.flatMap(({ fact: { id, date, time, offset, settled } }) =>
        settled[topic] ? { id, date, time, offset, value: settled[topic] } : [],
      )
    return Object.fromEntries(TOPIC_NAMES.map((topic) => [topic, of(topic)])) as Facts
  }

  private addRound(line: RoundLine, lineId: string): boolean {
    if (this.cleared.size > 0 && this.isCleared(line)) return false
    const more = { id: lineId, lineId, course: courseOf(line), stamp: line.stamp ?? 0 }
    const round = Object.assign(entryOf(line, this.games), more)
    const all = this.rounds.get(lineId)
    if (!all) {
      this.rounds.set(lineId, [round])
      this.list?.push(round)
      return true
    }
    const twin = all.find(({ course }) => course === round.course)
    if (twin && (round.stamp - twin.stamp || compare(detailsOf(twin), detailsOf(round))) <= 0) {
      return false
    }
    this.replace(lineId, [...all.filter((other) => other !== twin), round])
    return true
  }

  private clear(rounds: [string, number][], stamp: number): boolean {
    const news = rounds.filter(([id, course]) => (this.cleared.get(id)?.[course] ?? -1) < stamp)
    for (const [id, course] of news) {
      this.cleared.set(id, { ...this.cleared.get(id), [course]: stamp })
      const all = this.rounds.get(id) ?? []
      this.replace(
        id,
        all.filter((round) => round.course !== course || round.stamp > stamp),
      )
    }
    return news.length > 0
  }

  private addEnded(id: string): boolean {
    if (this.cleared.has(id)) return false
    this.cleared.set(id, {})
    return true
  }

  /** Of several endings, one has the id as it is, and each other gets its course added. */
  private replace(lineId: string, rounds: Counted[]): void {
    for (const [at, round] of rounds.sort((a, b) => a.course - b.course).entries()) {
      const suffix = at === 0 ? '' : suffixOf(round.course)
      round.id = lineId.slice(0, MAX_ID_LENGTH - suffix.length) + suffix
    }
    if (rounds.length > 0) this.rounds.set(lineId, rounds)
    else this.rounds.delete(lineId)
    this.list = null
  }

  /** Of two carried-over counters the further counts, and else the earlier line. */
  private addFact(fact: FactLine): boolean {
    const old = this.facts.get(fact.id)
    const text = (line: FactLine): string => JSON.stringify([line.date, line.time, line])
    if (old && (reachOf(fact) - reachOf(old) || compare(text(old), text(fact))) <= 0) return false
    this.facts.set(fact.id, fact)
    return true
  }

  private addPlace(series: string, place: number): boolean {
    if (place <= (this.places.get(series) ?? 0)) return false
    this.places.set(series, place)
    return true
  }
}

const suffixOf = (course: number): string => `-${course.toString(36)}`
const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b))

/** An export gives a second ending an id of its own, under which an import brings it again. */
function lineIdOf(record: GameRecord): string {
  const { id, kind } = record
  const suffix = kind === 'played' && id.length < MAX_ID_LENGTH ? suffixOf(courseOf(record)) : ' '
  return kind === 'played' && id.endsWith(suffix) ? id.slice(0, -suffix.length) || id : id
}

/** Both players of a match take the same of two counters that are equally far. */
function reachOf({ playerId, settled: { oldMatches, oldPractice } }: FactLine): number {
  if (!oldMatches) return oldPractice?.attempts.length ?? 0
  const { opponent, won, lost } = oldMatches
  return won + lost + (playerId < opponent ? won : lost) / (won + lost + 1)
}
