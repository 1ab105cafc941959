import type { Plugin } from 'vite'

export const MAIN_FILE = 'main.cjs'

/** Writes the app's entry: Electron waits with becoming ready only for an ES module's `await`. */
export const awaitMain: Plugin = {
  name: 'await-main',
  generateBundle() {
    const source = `const require = process.getBuiltinModule('module').createRequire(import.meta.url)
await require('./${MAIN_FILE}').main()
`
    this.emitFile({ type: 'asset', fileName: 'index.js', source })
  },
}
