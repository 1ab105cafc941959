import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs'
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

/** A Linux without speech: the client library finds no server, and fails to start one. */
export const NO_VOICES = { SPEECHD_ADDRESS: undefined, SPEECHD_CMD: '/bin/false' }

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

const ENTRIES =
  /DATA:\|SET self (LANGUAGE|SYNTHESIS_VOICE|RATE) ([^\r\n]*)\r|Queueing message \|([^]*?)\| with priority/gi

/** What has reached a speech-dispatcher, read from its log. */
export class Listener {
  private messages: Said[] = []
  private set = { LANGUAGE: '', SYNTHESIS_VOICE: '', RATE: '0' }
  /** The log grows by megabytes, so each part is read once. This follows its last entry. */
  private rest = Buffer.alloc(0)
  /** How many messages `hears` has passed. */
  private passed = 0

  constructor(
    public logFile: string,
    /** Leads a program to this speech-dispatcher. */
    public env: Record<string, string>,
    public server: ChildProcess,
    private log = openSync(logFile, 'r'),
  ) {}

  close = () => closeSync(this.log)

  said() {
    const bytes = Buffer.concat([this.rest, readFileSync(this.log)])
    let end = 0
    for (const entry of bytes.toString('latin1').matchAll(ENTRIES)) {
      const [whole, setting, value, message] = entry
      const decode = (text: string) => Buffer.from(text, 'latin1').toString()
      const { LANGUAGE: language, SYNTHESIS_VOICE: voice, RATE: rate } = this.set
      if (setting) this.set[setting.toUpperCase()] = decode(value)
      else
        this.messages.push({ text: withoutMarkup(decode(message)), language, voice, rate: +rate })
      end = entry.index + whole.length
    }
    this.rest = bytes.subarray(end)
    return this.messages
  }

  texts = () => this.said().map(({ text }) => text)

  /** Waits for a message after the last one heard: this whole text, or one that matches. */
  async hears(wanted: string | RegExp): Promise<Said> {
    const fresh = () => this.texts().slice(this.passed)
    const fits = (text: string) =>
      typeof wanted === 'string' ? text === wanted : wanted.test(text)
    const verdict = () => (fresh().some(fits) ? 'heard' : fresh().join(' | '))
    const patience = { message: `hearing ${wanted}`, intervals: [30], timeout: 40_000 }
    await expect.poll(verdict, patience).toBe('heard')
    this.passed += fresh().findIndex(fits) + 1
    return this.messages[this.passed - 1]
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
    testInfo.skip(process.platform !== 'linux', 'Linux only: needs speech-dispatcher')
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
      const listener = new Listener(join(folder, 'speech-dispatcher.log'), env, child)
      await use(listener)
      listener.close()
    } finally {
      await killTree(child)
    }
  },
})
