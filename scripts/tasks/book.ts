import { ensureWasm } from '../build/wasm'
import { runScript } from '../setup/programs'

export default async function book(games: string[]): Promise<number> {
  await ensureWasm()
  return runScript('scripts/solver/book.ts', games)
}
