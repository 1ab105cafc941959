// Time to a playable board in the AppImage, beside an empty window that is packed in the same way.
import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeHome, privateEnv } from '../setup/drive'
import { pack } from '../setup/pack'
import { root } from '../setup/paths'
import { writeEmptyApp } from './startup/empty-window'
import { compare, PROBE, timeStarts } from './startup/timing'

if (process.platform !== 'linux') {
  console.log('The AppImage is for Linux.')
  process.exit()
}

const home = makeHome()
process.once('exit', () => rmSync(home, { recursive: true, force: true }))

/** A package takes no script from outside, so the probe goes in as its first. */
async function packWithProbe(app: string, main: string, files: string[]): Promise<string> {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  writeFileSync(join(app, 'package.json'), JSON.stringify({ ...manifest, main: 'probed.js' }))
  writeFileSync(join(app, 'probed.js'), `import './probe.js'\nimport './${main}'\n`)
  cpSync(PROBE, join(app, 'probe.js'))
  const output = `${app}-dist`
  // The empty window loads its page as a file.
  const electronFuses = { grantFileProtocolExtraPrivileges: true }
  await pack({ directories: { app, output }, files: ['probe*.js', ...files], electronFuses })
  return join(
    output,
    readdirSync(output).find((name) => name.endsWith('.AppImage'))!,
  )
}

const staged = join(home, 'game')
for (const part of ['out', 'resources', 'wordlists'])
  cpSync(join(root, part), join(staged, part), { recursive: true })
const game = await packWithProbe(staged, 'out/main/index.js', [])
const bare = await packWithProbe(writeEmptyApp(join(home, 'empty')), 'main.mjs', [
  'main.mjs',
  'index.html',
])

const mounts = !/fuse/i.test(`${spawnSync(game, ['--version'], { env: privateEnv(home) }).stderr}`)
if (!mounts) console.log('There is no FUSE here, so the times include unpacking.')
const { empty, fresh } = await timeStarts(
  { empty: [bare], fresh: [game] },
  privateEnv(home, mounts ? {} : { APPIMAGE_EXTRACT_AND_RUN: '1' }),
)
compare('time to a playable board, to an empty AppImage', 'ms', fresh.ms, empty.ms, 1.2)
