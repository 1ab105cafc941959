import { afterPaint } from '../after-paint'

/**
 * The number of rows, which counts a new row only once that has been painted. Making room for it
 * may resize every tile, and the key that played it must not wait for that.
 */
export function trailingCount(count: () => number): { readonly current: number } {
  let painted = $state(count())
  $effect(() => {
    const now = count()
    afterPaint(() => (painted = now))
  })
  const current = $derived(painted === count() - 1 ? painted : count())
  return {
    get current() {
      return current
    },
  }
}
