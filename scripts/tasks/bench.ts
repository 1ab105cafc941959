import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../setup/paths'
import { runScript, SetupError } from '../setup/programs'
import { setStage } from '../setup/stage'

const ending = '.bench.ts'

/** Runs the named benchmarks, or all, each in a process of its own. */
export default async function bench(names: string[]): Promise<number> {
  const all = readdirSync(join(root, 'scripts/bench'))
    .filter((file) => file.endsWith(ending))
    .map((file) => file.slice(0, -ending.length))
  const unknown = names.find((name) => !all.includes(name))
  if (unknown) throw new SetupError(`No benchmark is named ${unknown}. Try: ${all.join(', ')}.`)

  await setStage()
  const failed: string[] = []
  for (const name of names.length > 0 ? names : all) {
    console.log(`\n== ${name} ==`)
    if ((await runScript(`scripts/bench/${name}${ending}`)) !== 0) failed.push(name)
  }
  if (failed.length > 0) throw new SetupError(`\nFailed: ${failed.join(', ')}`)
  return 0
}
