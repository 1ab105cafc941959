import { runScript } from '../setup/programs'
import { setStage } from '../setup/stage'

export default async function screenshots(args: string[]): Promise<number> {
  await setStage()
  return runScript('scripts/screenshots.ts', args)
}
