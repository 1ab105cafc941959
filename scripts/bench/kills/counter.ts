// Opens each folder that a kill has left, and prints how many steps have happened there.
import { readFileSync, writeSync } from 'node:fs'
import { Storage } from '../../../src/main/storage/storage'
import { foldersIn, plugIn, WRITES, type Reached } from './writes'

for (const reached of JSON.parse(readFileSync(0, 'utf8')) as Reached[]) {
  const { kind, root } = reached
  plugIn(root)
  const storage = new Storage(foldersIn(root))
  let isDamaged = false
  storage.onNotice = () => (isDamaged = true)
  await storage.open()
  await storage.look()
  const count = await WRITES[kind]?.count(storage, reached)
  writeSync(1, `${isDamaged ? NaN : count}\n`)
}
