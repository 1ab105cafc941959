// Prints a dot when it is ready, and one after each step.
import { writeSync } from 'node:fs'
import { Storage } from '../../../src/main/storage/storage'
import { foldersIn, STEPS, WRITES } from './writes'

const [kind = '', root = ''] = process.argv.slice(2)
const storage = new Storage(foldersIn(root))
await storage.open()
await storage.saveTheRest()
writeSync(1, '.')
for (let number = 0; number < STEPS; number++) {
  await WRITES[kind]?.step(storage, number, root)
  writeSync(1, '.')
}
