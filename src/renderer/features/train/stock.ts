import type { Order, Rated } from '../../../core/training/orders'
import type { Solver } from '../../shared/solver/solver'

const keyOf = ({ game, level, technique }: Order): string => [game, level, technique].join()

export const newSeed = (): number => crypto.getRandomValues(new Int32Array(1))[0]!

/** Puzzles that are made ahead, since a hard one can take seconds. */
export class Stock {
  private readonly ready = new Map<string, Rated>()
  private wanted: Order[] = []
  private making?: { key: string; done: Promise<void> }

  /** The solver is the stock's own, so that no hint waits for it. */
  constructor(private readonly solver: Pick<Solver, 'ask' | 'cancel'>) {}

  /** These are made next, in this order. What was wanted before is not. */
  want(orders: Order[]): void {
    this.wanted = orders
    this.work()
  }

  async take(order: Order): Promise<Rated> {
    const key = keyOf(order)
    if (!this.ready.has(key)) {
      if (this.making?.key !== key) {
        this.solver.cancel()
        this.make(order)
      }
      await this.making!.done
    }
    const puzzle = this.ready.get(key)!
    this.ready.delete(key)
    return puzzle
  }

  private work(): void {
    if (this.making) return
    const order = this.wanted.find((one) => !this.ready.has(keyOf(one)))
    if (order) this.make(order)
  }

  private make(order: Order): void {
    const key = keyOf(order)
    const done = this.solver
      .ask('ordered', { order, seed: newSeed() })
      .finally(() => (this.making = undefined))
      .then((puzzle) => {
        this.ready.set(key, puzzle)
        this.work()
      })
    this.making = { key, done }
  }
}
