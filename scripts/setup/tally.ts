export interface Tally {
  passed: number
  failed: number
  skipped: number
  /** The titles of the skipped tests, with their reasons. */
  skips?: string[]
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
  const { passed = 0, failed = 0, skipped = 0, skips } = tests ?? {}
  return { passed, failed: Math.max(failed, exitCode === 0 ? 0 : 1), skipped, skips }
}

export function closingLine(tallies: Tally[]): string {
  const sum = (kind: 'passed' | 'failed' | 'skipped'): number =>
    tallies.reduce((n, tally) => n + tally[kind], 0)
  const skipped = sum('skipped') > 0 ? `, ${sum('skipped')} skipped` : ''
  return `${sum('passed')} passed, ${sum('failed')} failed${skipped}`
}

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'Linux',
  win32: 'Windows',
  darwin: 'macOS',
}

/** A test may be skipped where its title or its reason says so: "Linux only", or "not Windows". */
export function isExpectedSkip(text: string, platform = process.platform): boolean {
  const only = /(Linux|Windows|macOS) only/.exec(text)?.[1]
  const system = SYSTEMS[platform]
  return (only !== undefined && only !== system) || new RegExp(`not ${system}`, 'i').test(text)
}

interface VitestReport {
  testResults: { assertionResults: { fullName: string; status: string }[] }[]
}

export function vitestSkips({ testResults }: VitestReport): string[] {
  return testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .filter(({ status }) => status !== 'passed' && status !== 'failed')
    .map(({ fullName }) => fullName)
}

interface Suite {
  title?: string
  suites?: Suite[]
  specs?: { title: string; tests: { status: string; annotations: { description?: string }[] }[] }[]
}

export function playwrightSkips({ title = '', suites = [], specs = [] }: Suite): string[] {
  const own = specs.flatMap((spec) =>
    spec.tests
      .filter(({ status }) => status === 'skipped')
      .map(({ annotations }) => [
        spec.title,
        ...annotations.flatMap((one) => one.description ?? []),
      ])
      .map((parts) => parts.join(': ')),
  )
  return [...own, ...suites.flatMap(playwrightSkips)].map((text) => `${title} ${text}`.trim())
}
