import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './paths'
import { commandOf, notice, run } from './programs'

const inputs = [
  'src',
  'resources',
  'wordlists',
  'docs/player',
  'scripts/build',
  'scripts/manual',
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
  'svelte.config.js',
]

/** When a file, or anything in a folder, last changed; 0 if it is missing. */
function changedAt(path: string): number {
  const stats = statSync(join(root, path), { throwIfNoEntry: false })
  const inside = stats?.isDirectory() ? readdirSync(join(root, path)) : []
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => changedAt(join(path, name))))
}

function isBuilt(): boolean {
  // Main is written first and the page last. An older page means a cut-off or a hot-reload build.
  const started = changedAt('out/main/index.js')
  const finished = changedAt('out/renderer/index.html')
  return finished >= started && inputs.every((input) => changedAt(input) < started)
}

export function build(): void {
  notice('Building…')
  run(process.execPath, [commandOf('electron-vite'), 'build', '--logLevel', 'warn'], {
    stdio: ['ignore', process.stderr, process.stderr],
  })
}

export function ensureBuild(): void {
  if (!isBuilt()) build()
}
