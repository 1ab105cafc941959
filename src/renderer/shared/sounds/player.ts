import { lengthOf, type Note } from './notes'
import { playNotes } from './synth'

/** The share of their volume that sounds keep while a voice speaks. */
const DUCKED = 0.35
/** A running context works without pause, even in silence. */
const IDLE_SECONDS = 4
/** Notes that start in the past lose their attack. */
const LEAD_SECONDS = 0.01
/** Keeps a jingle from being counted as further pins. */
const GAP_SECONDS = 0.2

/** Opens the sound device on first need, and lets go of it when there is nothing to play. */
export class SoundPlayer {
  #device: { context: AudioContext; output: GainNode } | undefined
  #volume = 0
  #ducked = false
  #busyUntil = 0
  /** When each jingle that waits or plays will be over. */
  readonly #jingles = new WeakMap<Note[], number>()
  #idleTimer: ReturnType<typeof setTimeout> | undefined

  get #level(): number {
    return this.#volume * (this.#ducked ? DUCKED : 1)
  }

  duck(ducked: boolean): void {
    this.#ducked = ducked
    this.#device?.output.gain.setTargetAtTime(this.#level, this.#device.context.currentTime, 0.005)
  }

  /** With `afterOthers` it waits for what is playing, as a jingle waits for the last pin. */
  play(notes: Note[], volume: number, afterOthers: boolean): void {
    this.#volume = volume
    this.duck(this.#ducked)
    const { context, output } = (this.#device ??= this.#open())
    // Rounds can end faster than jingles play, and those must not queue up without end.
    if (afterOthers && context.currentTime < (this.#jingles.get(notes) ?? 0)) return
    const notBefore = afterOthers ? this.#busyUntil + GAP_SECONDS : 0
    const start = Math.max(notBefore, context.currentTime + LEAD_SECONDS)
    playNotes(output, notes, start)
    this.#busyUntil = Math.max(this.#busyUntil, start + lengthOf(notes))
    if (afterOthers) this.#jingles.set(notes, this.#busyUntil)
    void context.resume()

    clearTimeout(this.#idleTimer)
    const rest = this.#busyUntil - context.currentTime + IDLE_SECONDS
    this.#idleTimer = setTimeout(() => void context.suspend(), rest * 1000)
  }

  #open(): { context: AudioContext; output: GainNode } {
    const context = new AudioContext()
    const output = new GainNode(context, { gain: this.#level })
    output.connect(context.destination)
    return { context, output }
  }
}
