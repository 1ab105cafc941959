import { commandOf, runAttached } from '../setup/programs'

export default function format(): Promise<number> {
  return runAttached(process.execPath, [commandOf('prettier'), '--write', '--list-different', '.'])
}
