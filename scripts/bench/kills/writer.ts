// Prints a dot when it is ready, and one after each step; or with `count`, how many have happened.
import { writeSync } from 'node:fs'
import { Storage } from '../../../src/main/storage/storage'
import { foldersIn, plugIn, STEPS, WRITES } from './writes'

const [kind = '', root = '', counts] = process.argv.slice(2)
plugIn(root)
const storage = new Storage(foldersIn(root))
let isDamaged = false
storage.onNotice = () => (isDamaged = true)
await storage.open()
if (counts) {
  await storage.look()
  const count = await WRITES[kind]?.count(storage, root)
  writeSync(1, String(isDamaged ? NaN : count))
} else {
  await storage.saveTheRest()
  writeSync(1, '.')
  for (let number = 0; number < STEPS; number++) {
    await WRITES[kind]?.step(storage, number, root)
    writeSync(1, '.')
  }
}
