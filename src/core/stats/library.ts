import { Book } from './book'
import type { Entry, Keyed } from './entry'
import { ownersOf, type Owner, type Roster } from './owners'

/** Every player's book. It stands for one roster: when that changes, make a new one. */
export class Library {
  readonly books = new Map<Owner, Book>()
  /** The games in the books, by key. */
  readonly games = new Map<string, Keyed>()
  readonly #owners: Map<string, Owner>

  /** The history, oldest first, only tells who is who. Its entries are then added one by one. */
  constructor(roster: Roster, history: readonly Entry[]) {
    this.#owners = ownersOf(roster, history)
    for (const owner of new Set(this.#owners.values())) this.books.set(owner, new Book())
  }

  ownerOf(playerId: string): Owner | undefined {
    return this.#owners.get(playerId)
  }

  /** Empty for a player who is not known. */
  bookOf(playerId: string): Book {
    const owner = this.ownerOf(playerId)
    return (owner && this.books.get(owner)) ?? new Book()
  }

  add(entry: Entry): void {
    this.bookOf(entry.playerId).add(entry)
    this.games.set(entry.game.key, entry.game)
    if (entry.series) this.games.set(entry.series.game.key, entry.series.game)
  }
}
