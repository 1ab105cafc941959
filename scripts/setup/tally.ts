export interface Tally {
  passed: number
  failed: number
  skipped: number
}

type Counts<Name extends string> = Record<Name, number>

export function vitestTally(report: Counts<`num${'Total' | 'Passed' | 'Failed'}Tests`>): Tally {
  const { numTotalTests: total, numPassedTests: passed, numFailedTests: failed } = report
  return { passed, failed, skipped: total - passed - failed }
}

export function playwrightTally(report: {
  stats: Counts<'expected' | 'unexpected' | 'flaky' | 'skipped'>
}): Tally {
  const { expected, unexpected, flaky, skipped } = report.stats
  return { passed: expected, failed: unexpected + flaky, skipped }
}

/** A step that fails with no failed test, such as lint or a crashed runner, counts as one. */
export function tallyStep(exitCode: number, tests?: Tally): Tally {
  const { passed = 0, failed = 0, skipped = 0 } = tests ?? {}
  return { passed, failed: Math.max(failed, exitCode === 0 ? 0 : 1), skipped }
}

export function closingLine(tallies: Tally[]): string {
  const sum = (kind: keyof Tally): number => tallies.reduce((n, tally) => n + tally[kind], 0)
  const skipped = sum('skipped') > 0 ? `, ${sum('skipped')} skipped` : ''
  return `${sum('passed')} passed, ${sum('failed')} failed${skipped}`
}
