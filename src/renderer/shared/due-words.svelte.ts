import { stampOf } from '../../core/basics/stamp'
import { now } from './now'
import type { Services } from './services'

/** For a view: how many of the player's words are due, in one own list or in all. */
export function followDueWords({ api, session }: Services): (list?: string) => number {
  const today = $derived(stampOf(now()).date)
  let due = $state.raw<[list: string, count: number][]>([])
  $effect(() => {
    void session.arrivals
    void api.dueWords({ playerId: session.player.id, today }).then((found) => (due = found))
  })
  return (list) => due.reduce((all, [id, count]) => all + ((list ?? id) === id ? count : 0), 0)
}
