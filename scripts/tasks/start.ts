import { ensureBuild } from '../setup/build'
import { launch } from '../setup/launch'

export default function start(flags: string[]): Promise<number> {
  ensureBuild()
  // npm runs scripts in the project's folder; INIT_CWD is where the player typed the command.
  return launch(flags, process.env.INIT_CWD ?? process.cwd())
}
