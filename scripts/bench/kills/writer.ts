// Does every kind of write side by side, each in ever new folders, and prints how far each has come.
import { mkdirSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { Storage } from '../../../src/main/storage/storage'
import { foldersIn, STEPS, WRITES } from './writes'

const [parent = ''] = process.argv.slice(2)

await Promise.all(
  Object.entries(WRITES).map(async ([kind, { before, step }]) => {
    for (let turn = 0; ; turn++) {
      const root = join(parent, `${kind} ${turn}`)
      const print = (steps: number): number =>
        writeSync(1, `${JSON.stringify({ kind, root, steps })}\n`)
      mkdirSync(root, { recursive: true })
      before?.(root)
      print(0)
      const storage = new Storage(foldersIn(root))
      await storage.open()
      await storage.saveTheRest()
      for (let number = 0; number < STEPS; number++) {
        await step(storage, number, root)
        print(number + 1)
      }
    }
  }),
)
