import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { missingPackages } from '../../../scripts/setup/system-packages'
import {
  closingLine,
  isExpectedSkip,
  playwrightSkips,
  playwrightTally,
  tallyStep,
  vitestTally,
} from '../../../scripts/setup/tally'

describe('system packages', () => {
  const wanted = ['libgtk-3-0', 'libnss3', 'libasound2']

  test('only the missing ones are installed', () => {
    expect(missingPackages(wanted, ['libssl3', 'libnss3'])).toEqual(['libgtk-3-0', 'libasound2'])
  })

  test('a system with t64 names gets those', () => {
    expect(missingPackages(wanted, ['libgtk-3-0t64'])).toEqual(['libnss3', 'libasound2t64'])
  })
})

describe('the closing line of npm test', () => {
  const unit = vitestTally({ numTotalTests: 10, numPassedTests: 10, numFailedTests: 0 })

  test('adds up both runners', () => {
    const e2e = playwrightTally({ stats: { expected: 4, unexpected: 2, flaky: 0, skipped: 1 } })
    const steps = [tallyStep(0), tallyStep(0, unit), tallyStep(1, e2e)]
    expect(closingLine(steps)).toBe('14 passed, 2 failed, 1 skipped')
  })

  test('counts a failed check, and a runner that fails outside its tests', () => {
    expect(closingLine([tallyStep(2), tallyStep(1, unit)])).toBe('10 passed, 2 failed')
  })
})

test('a skip is expected only on a system that its text rules out', () => {
  const skipped = (title, description) => ({
    title,
    tests: [{ status: 'skipped', annotations: [{ description }] }],
  })
  const specs = [
    skipped('fills the disk', 'Linux only'),
    skipped('moves (not macOS)'),
    skipped('x'),
  ]
  const skips = playwrightSkips({ suites: [{ title: 'a.spec.ts', specs }] })
  const expectedOn = (platform) => skips.map((text) => isExpectedSkip(text, platform))
  expect(['linux', 'win32', 'darwin'].map(expectedOn)).toEqual([
    [false, false, false],
    [true, false, false],
    [true, true, false],
  ])
})

test('the lock file ties nobody to one registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"')
})
