import { runScript } from '../setup/programs'

export default function words(args: string[]): Promise<number> {
  return runScript('scripts/words/build.ts', args)
}
