import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { root } from '../setup/paths'

const SOURCES = join(root, 'src/core/solver/assembly')
const OUTPUT = join(root, 'src/core/solver/wasm.js')
const OPTIONS = '-O3 --enable simd --runtime stub --noAssert --use abort='.split(' ')

/**
 * Compiles the solver's AssemblyScript, unless that is done. The result is a plain module with the
 * binary in it, so that the worker, main, the tests and the scripts all load it alike.
 */
export async function ensureWasm(): Promise<void> {
  const inputs = [
    ...readdirSync(SOURCES).map((name) => join(SOURCES, name)),
    join(root, 'scripts/build/wasm.ts'),
    createRequire(OUTPUT).resolve('assemblyscript/package.json'),
  ]
  const hash = createHash('sha256')
  for (const input of inputs) hash.update(readFileSync(input))
  const heading = `// Written by scripts/build/wasm.ts from sources ${hash.digest('hex')}\n`
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(heading)) return

  const { main } = await import('assemblyscript/asc')
  let binary = ''
  const { error, stderr } = await main(
    ['index.ts', '--baseDir', SOURCES, '--outFile', 'solver.wasm', ...OPTIONS],
    { writeFile: (_name, bytes) => void (binary = Buffer.from(bytes).toString('base64')) },
  )
  if (error) throw new Error(`The solver's AssemblyScript does not compile:\n${stderr.toString()}`)
  writeFileSync(
    OUTPUT,
    `${heading}export function instantiate(imports) {
  const bytes = Uint8Array.from(atob('${binary}'), (byte) => byte.charCodeAt(0))
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports
}
`,
  )
}

export const wasm: Plugin = { name: 'wasm', config: ensureWasm }
