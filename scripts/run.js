// Every npm script starts here. This file installs the dependencies, so it can use none of them,
// and then runs scripts/tasks/NAME.ts.
import { spawnSync } from 'node:child_process'
import { existsSync, lstatSync, readFileSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'))

/** @param {string} message */
function fail(message) {
  console.error(message)
  process.exit(1)
}

function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '')
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0)
    fail(`Pinwise needs Node.js ${oldest} or later. This is ${process.versions.node}.`)
}

/** Whether npm finished its work, and every package is there in its locked version. */
function isInstalled() {
  /** @type {[string, { version: string, optional?: boolean }][]} */
  const locked = Object.entries(readJson('package-lock.json').packages)
  return (
    existsSync(join(root, 'node_modules/.package-lock.json')) &&
    locked.every(([folder, { version, optional }]) => {
      const manifest = join(folder, 'package.json')
      if (!folder || optional) return true
      return existsSync(join(root, manifest)) && readJson(manifest).version === version
    })
  )
}

function install() {
  console.error('Installing the npm packages…')
  // npm would empty the folder that a link points to, which another checkout may be using.
  const modules = join(root, 'node_modules')
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(modules)
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) fail('The npm packages could not be installed.')
}

checkNode()
if (!isInstalled()) install()

const [task, ...args] = process.argv.slice(2)
const { register } = await import('tsx/esm/api')
register()
const { runTask } = await import('./setup/programs')
await runTask((await import(`./tasks/${task}.ts`)).default, args)
