import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findActionlint } from '../setup/actionlint'
import { commandOf, runAttached, SetupError } from '../setup/programs'
import { ensureSystemPackages } from '../setup/system-packages'
import {
  closingLine,
  isExpectedSkip,
  playwrightSkips,
  playwrightTally,
  tallyStep,
  vitestSkips,
  vitestTally,
  type Tally,
} from '../setup/tally'

/** A step may write a JSON report to the path that it is given. */
type Step = (report: string) => Promise<Tally>

const lintCache = '--cache --cache-location=node_modules/.cache/eslint/'

function tool(name: string, command: string, args: string, env = {}): Promise<number> {
  const options = { env: { ...process.env, ...env } }
  return runAttached(process.execPath, [commandOf(name, command), ...args.split(' ')], options)
}

function readReport(
  path: string,
  count: (report: never) => Tally,
  skipsOf: (report: never) => string[],
): Tally | undefined {
  if (!existsSync(path)) return undefined
  const report = JSON.parse(readFileSync(path, 'utf8')) as never
  return { ...count(report), skips: skipsOf(report) }
}

function playwright(...projects: string[]): Step {
  return async (report) => {
    await ensureSystemPackages('app', 'display', 'speech')
    const args = `test --reporter=list,json --project ${projects.join(' ')}`
    const env = { PLAYWRIGHT_JSON_OUTPUT_FILE: report }
    const code = await tool('@playwright/test', 'playwright', args, env)
    return tallyStep(code, readReport(report, playwrightTally, playwrightSkips))
  }
}

const steps: Record<string, Step> = {
  format: async () => tallyStep(await tool('prettier', 'prettier', '--check --cache .')),
  lint: async () => tallyStep(await tool('eslint', 'eslint', `--max-warnings=0 ${lintCache} .`)),
  imports: async () => tallyStep(await tool('dependency-cruiser', 'depcruise', 'src')),
  unused: async () => tallyStep(await tool('knip', 'knip', '--no-progress')),
  async types() {
    const codes = await Promise.all([
      tool('typescript', 'tsc', '-p tsconfig.core.json'),
      tool('typescript', 'tsc', '-p tsconfig.node.json'),
      tool('svelte-check', 'svelte-check', '--tsconfig tsconfig.web.json --fail-on-warnings'),
    ])
    return tallyStep(Math.max(...codes))
  },
  async workflows() {
    const actionlint = findActionlint()
    if (actionlint) return tallyStep(await runAttached(actionlint, []))
    const skips = ['workflows (Linux only): neither actionlint nor micromamba is installed']
    return { passed: 0, failed: 0, skipped: 1, skips }
  },
  async unit(report) {
    const args = ['run', '--reporter=default', '--reporter=json', `--outputFile=${report}`]
    const code = await runAttached(process.execPath, [commandOf('vitest'), ...args])
    return tallyStep(code, readReport(report, vitestTally, vitestSkips))
  },
  e2e: playwright('app'),
  package: playwright('package'),
}

/** The two steps of Playwright share one run, which keeps both its workers busy. */
function stepsNamed(names: string[]): [string, Step][] {
  const chosen = Object.entries(steps).filter(([name]) => names.includes(name))
  if (!names.includes('e2e') || !names.includes('package')) return chosen
  return [...chosen.slice(0, -2), ['e2e and package', playwright('package', 'app')]]
}

/**
 * Runs the named steps, or all. A failure does not stop the later steps. A test that this system
 * should have run, but has skipped, is named, and with `--no-skips` it fails.
 */
export default async function test(args: string[]): Promise<number> {
  const names = args.filter((arg) => arg !== '--no-skips')
  const all = Object.keys(steps)
  const unknown = names.find((name) => !all.includes(name))
  if (unknown) throw new SetupError(`No step is named ${unknown}. Try: ${all.join(', ')}.`)

  const reports = mkdtempSync(join(tmpdir(), 'pinwise-reports-'))
  process.once('exit', () => rmSync(reports, { recursive: true, force: true }))
  const tallies: Tally[] = []
  const failed: string[] = []
  for (const [name, step] of stepsNamed(names.length > 0 ? names : all)) {
    console.log(`\n== ${name} ==`)
    const tally = await step(join(reports, `${name}.json`)).catch((error: unknown) => {
      console.error(error instanceof SetupError ? error.message : error)
      return tallyStep(1)
    })
    const unexpected = tally.skips?.filter((text) => !isExpectedSkip(text)) ?? []
    for (const text of unexpected) console.log(`Skipped, though meant for this system: ${text}`)
    if (args.includes('--no-skips')) {
      tally.failed += unexpected.length
      tally.skipped -= unexpected.length
    }
    tallies.push(tally)
    if (tally.failed > 0) failed.push(name)
  }
  if (failed.length > 0) console.log(`\nFailed steps: ${failed.join(', ')}`)
  console.log(`\n${closingLine(tallies)}`)
  return failed.length > 0 ? 1 : 0
}
