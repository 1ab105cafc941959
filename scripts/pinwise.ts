// The `pinwise` command of a copy installed with npm.
import { launch } from './setup/launch'
import { runTask } from './setup/programs'

await runTask((flags) => launch(flags, process.cwd()), process.argv.slice(2))
