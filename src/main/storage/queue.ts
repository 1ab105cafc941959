export type Queue = <T>(work: () => Promise<T>) => Promise<T>

/** Runs pieces of work one after the other, whether or not they succeed. */
export function makeQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (work) => {
    const result = last.then(work)
    last = result.catch(() => {})
    return result
  }
}
