import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig, type Plugin } from 'vitest/config'
import { icons } from './scripts/build/icons.ts'

/** Gives `file?asset` the meaning it has in electron-vite: the path of the file. */
const assetPaths: Plugin = {
  name: 'asset-paths',
  enforce: 'pre',
  load: (id) =>
    id.endsWith('?asset') ? `export default ${JSON.stringify(id.replace(/\?asset$/, ''))}` : null,
}

export default defineConfig({
  plugins: [assetPaths, icons, svelte({ extensions: ['.svelte', '.svg'] })],
  test: {
    include: ['test/unit/**/*.test.ts'],
    globalSetup: ['test/unit/build-wasm.ts'],
    setupFiles: ['test/unit/setup.ts'],
    // A limit against hangs on a busy machine. Speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
