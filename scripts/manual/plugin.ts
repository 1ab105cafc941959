import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Plugin } from 'vite'
import { root } from '../setup/paths'
import { renderManual } from './site'

/**
 * Adds to `packages` the folder of each npm package that ends up in a bundle. Vite's
 * `build.license` would miss fonts, which are assets, and the NOTICE files that must ship.
 */
export function collectPackages(packages: Set<string>): Plugin {
  return {
    name: 'collect-packages',
    generateBundle(_options, bundle) {
      const files = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      )
      for (const file of files) {
        const folder = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))
        if (folder) packages.add(resolve(this.environment.config.root, folder[0]))
      }
    },
  }
}

/** Writes out/manual/. It belongs to the last of the builds, when `packages` is complete. */
export function writeManual(packages: Set<string>): Plugin {
  return {
    name: 'write-manual',
    generateBundle() {
      const folder = join(root, 'out/manual')
      rmSync(folder, { recursive: true, force: true })
      for (const [path, content] of renderManual([...packages])) {
        mkdirSync(dirname(join(folder, path)), { recursive: true })
        writeFileSync(join(folder, path), content)
      }
    },
  }
}
