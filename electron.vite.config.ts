import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { awaitMain, MAIN_FILE } from './scripts/build/await-main'
import { icons } from './scripts/build/icons'
import { wasm } from './scripts/build/wasm'
import { collectPackages, writeManual } from './scripts/manual/plugin'

// The oldest Electron that Pinwise runs on is 41.
const node = 'node24.14'
const chrome = 'chrome146'

/** The manual lists the licence of every package in here. */
const bundled = new Set<string>()

// A slow machine is not worth a warning in a player's terminal.
// Some modules are loaded on demand for one caller's sake, while another always has them.
const checks = { bundlerTimings: false, ineffectiveDynamicImport: false }

export default defineConfig({
  main: {
    plugins: [wasm, collectPackages(bundled), awaitMain],
    build: {
      target: node,
      // Everything is bundled, so that the packaged app needs no node_modules.
      externalizeDeps: false,
      rolldownOptions: {
        checks,
        input: 'src/main/index.ts',
        output: {
          // CommonJS loads faster: importing one of Node's or Electron's modules sets up all its parts.
          format: 'cjs',
          strict: true,
          // Less to parse, while a stack in the log still names its functions.
          minify: { compress: true, mangle: { keepNames: true } },
          entryFileNames: MAIN_FILE,
          // Lazy chunks stay beside it, so import.meta.dirname is the same in every module.
          chunkFileNames: '[name]-[hash].cjs',
          // Each file costs time, so all up to the window goes into one, and the session into another.
          codeSplitting: {
            groups: [
              { name: 'start', tags: ['$initial'], priority: 1 },
              { name: 'session', test: /src[\\/]main[\\/]session[\\/]session\.ts/ },
            ],
          },
        },
      },
    },
  },
  preload: {
    plugins: [collectPackages(bundled)],
    build: {
      target: node,
      externalizeDeps: false,
      // A sandboxed preload must be one CommonJS file.
      rolldownOptions: {
        checks,
        input: 'src/preload/index.ts',
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  },
  renderer: {
    plugins: [
      icons,
      svelte({ configFile: 'svelte.config.js', extensions: ['.svelte', '.svg'] }),
      collectPackages(bundled),
      writeManual(bundled),
    ],
    json: { stringify: true, namedExports: false },
    worker: { format: 'es', plugins: () => [collectPackages(bundled)] },
    build: {
      target: chrome,
      minify: true,
      // The content security policy refuses data: addresses.
      assetsInlineLimit: 0,
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      rolldownOptions: {
        checks,
        // Has V8 compile the first script whole and off the main thread, and then cache all of it.
        output: { postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : '') },
      },
    },
  },
})
