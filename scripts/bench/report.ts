export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

/** Prints a figure beside its target. A missed target fails the run. */
export function report(line: string, met: boolean): void {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${line}`)
  if (!met) process.exitCode = 1
}
