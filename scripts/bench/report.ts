export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

/** The lesser of clock and processor time, so that neither a busy machine nor the collector's threads count. */
export function ownTime<T>(work: () => T): { value: T; ms: number } {
  const [start, cpu] = [performance.now(), process.cpuUsage()]
  const value = work()
  const { user, system } = process.cpuUsage(cpu)
  return { value, ms: Math.min(performance.now() - start, (user + system) / 1000) }
}

/** Prints a figure beside its target. A missed target fails the run. */
export function report(line: string, met: boolean): void {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${line}`)
  if (!met) process.exitCode = 1
}
