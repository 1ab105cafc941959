import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig, type Plugin } from 'vitest/config'
import { icons } from './scripts/build/icons.ts'

const AS_PATH = /\?(asset|modulePath)$/

/** Gives `file?asset` and `file?modulePath` the meaning they have in electron-vite: a path. */
const assetPaths: Plugin = {
  name: 'asset-paths',
  enforce: 'pre',
  load: (id) =>
    AS_PATH.test(id) ? `export default ${JSON.stringify(id.replace(AS_PATH, ''))}` : null,
}

export default defineConfig({
  plugins: [assetPaths, icons, svelte({ extensions: ['.svelte', '.svg'] })],
  test: {
    include: ['test/unit/**/*.test.ts'],
    globalSetup: ['test/unit/build-wasm.ts'],
    setupFiles: ['test/unit/setup.ts'],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // A limit against hangs on a busy machine. Speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
