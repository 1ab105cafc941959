import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { ensureElectron, sandboxFlags } from '../../scripts/setup/electron'
import { expect } from './support/app'
import { openManual } from './support/manual'
import { install, test, winWithThis } from './support/packaged'

/**
 * Chromium writes the log's last events as its network service ends. Inside main, where the game
 * has it on Linux, the process may be gone before that.
 */
const loggingTo = (log: string) => [
  `--log-net-log=${log}`,
  '--disable-features=NetworkServiceInProcess2',
]

/** The requests, name look-ups and connections in Chromium's own log, once that is whole. */
async function networkEvents(log: string) {
  const read = () => JSON.parse(readFileSync(log, 'utf8'))
  await expect(read).toPass({ timeout: 20_000 })
  const { constants, events } = read()
  const kinds = [
    'URL_REQUEST_START_JOB',
    'HOST_RESOLVER_MANAGER_REQUEST',
    'TCP_CONNECT',
    'UDP_BYTES_SENT',
  ]
  const types = kinds.map((kind) => constants.logEventTypes[kind])
  expect(types).not.toContain(undefined)
  return events.filter((event) => types.includes(event.type)).map((event) => event.params)
}

test('a whole game and the manual make no network request', async ({
  artifact,
  packageEnv: env,
  home,
  open,
}) => {
  const log = join(home, 'network.json')
  const flags = [...loggingTo(log), `--data-dir=${join(home, 'data')}`]
  const program = install(artifact, join(home, 'games'))
  const game = await open(program, [...flags, '--game=words-4', '--secret=THIS'], { env })
  await winWithThis(game.page)
  await expect((await openManual(game.page)).getByRole('heading', { level: 1 })).toHaveText(
    'How to play',
  )
  await game.quit()
  expect(await networkEvents(log)).toEqual([])
})

test('the same log does show a request from a bare Electron', async ({ home, open }) => {
  const server = createServer((_request, response) => response.end('Hello')).listen(0, '127.0.0.1')
  await once(server.unref(), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  const log = join(home, 'network.json')
  const bare = await open(ensureElectron().executable, [...sandboxFlags(), ...loggingTo(log), url])
  await expect(bare.page.getByText('Hello')).toBeVisible()
  await bare.quit()
  server.close()
  expect(await networkEvents(log)).toContainEqual(expect.objectContaining({ url }))
})
