import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { privateEnv } from '../../../scripts/setup/drive'
import { test as base, expect, killTree } from './app'

export interface Said {
  text: string
  language: string
  voice: string
  /** From -100 to 100. */
  rate: number
}

/** Starts a program as the leader of its own group, so that `killTree` ends its children too. */
export async function startProgram([program, ...args]: string[], env: Record<string, string>) {
  const child = spawn(program, args, { env, detached: true })
  await once(child, 'spawn')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data))
  return { child, output: () => output }
}

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

/** Orca sends SSML, with a mark before each word. */
function withoutMarkup(message: string) {
  const text = message.startsWith('<speak>')
    ? message.replace(/<[^>]*>/g, '').replace(/&(amp|lt|gt|quot|apos);/g, (_, id) => ENTITIES[id])
    : message
  return text.replace(/\s+/g, ' ').trim()
}

function parseLog(log: string): Said[] {
  const set = { LANGUAGE: '', SYNTHESIS_VOICE: '', RATE: '0' }
  const lines =
    /DATA:\|SET self (LANGUAGE|SYNTHESIS_VOICE|RATE) ([^\r\n]*)|Queueing message \|([^]*?)\| with priority/gi
  return [...log.matchAll(lines)].flatMap(([, setting, value, message]) => {
    if (setting) set[setting.toUpperCase()] = value
    if (!message) return []
    const { LANGUAGE: language, SYNTHESIS_VOICE: voice, RATE: rate } = set
    return { text: withoutMarkup(message), language, voice, rate: Number(rate) }
  })
}

/** What has reached a speech-dispatcher, read from its log. */
export class Listener {
  /** How many messages `hears` has passed. */
  private passed = 0

  constructor(
    private logFile: string,
    /** Leads a program to this speech-dispatcher. */
    public env: Record<string, string>,
  ) {}

  log = () => readFileSync(this.logFile, 'utf8')
  said = () => parseLog(this.log())
  texts = () => this.said().map(({ text }) => text)

  /** Waits for a message after the last one heard: this whole text, or one that matches. */
  async hears(wanted: string | RegExp): Promise<Said> {
    const fresh = () => this.texts().slice(this.passed)
    const matcher = typeof wanted === 'string' ? wanted : expect.stringMatching(wanted)
    await expect.poll(fresh, { intervals: [50, 100], timeout: 40_000 }).toContainEqual(matcher)
    const fits = (text: string) =>
      typeof wanted === 'string' ? text === wanted : wanted.test(text)
    this.passed += fresh().findIndex(fits) + 1
    return this.said()[this.passed - 1]
  }

  /** From now on, `hears` ignores all that has been said so far. */
  forget() {
    this.passed = this.said().length
  }
}

/** Matches any message that contains this text. */
export const containing = (text: string) =>
  new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'))

export const test = base.extend<{ speech: Listener }>({
  /** A real speech-dispatcher with eSpeak, private to the test, that plays to no device. */
  speech: async ({ home }, use, testInfo) => {
    testInfo.skip(process.platform !== 'linux', 'speech-dispatcher and Orca are for Linux')
    const folder = join(home, '.config/speech-dispatcher')
    const socket = join(home, 'speech.sock')
    const config = [
      'LogLevel 5',
      `LogDir "${folder}"`,
      'AudioOutputMethod "libao"',
      'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"',
      'DefaultModule espeak-ng',
    ]
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'speechd.conf'), `${config.join('\n')}\n`)
    writeFileSync(join(home, '.libao'), 'default_driver=null\n')

    const env = { SPEECHD_ADDRESS: `unix_socket:${socket}` }
    const command = ['speech-dispatcher', '--run-single', '--timeout=0', `--socket-path=${socket}`]
    const { child } = await startProgram(command, privateEnv(home, env))
    try {
      await expect.poll(() => existsSync(socket), 'speech-dispatcher listens').toBe(true)
      await use(new Listener(join(folder, 'speech-dispatcher.log'), env))
    } finally {
      await killTree(child)
    }
  },
})
