import type { Part, Weight } from '../../../core/wording/speech'

export interface Speaker {
  /** Calls `done` when the part is over, however it ended. */
  speak(part: Part, done: () => void): void
  cancel(): void
}

interface Entry {
  part: Part
  weight: Weight
  stale: boolean
  onStart?: () => void
}

/**
 * Speech goes stale when the player acts again, and then gives way to the next thing said. All that
 * one action causes is thus heard in order, and a key that says nothing interrupts nothing.
 */
export class SpeechQueue {
  /** The first is being spoken. */
  #entries: Entry[] = []
  readonly #speaker: Speaker
  readonly #onBusy: (busy: boolean) => void

  constructor(speaker: Speaker, onBusy: (busy: boolean) => void) {
    this.#speaker = speaker
    this.#onBusy = onBusy
  }

  expire(): void {
    for (const entry of this.#entries) entry.stale = entry.weight !== 'kept'
  }

  add(parts: Part[], weight: Weight, onStart?: () => void): void {
    const typingAhead = weight === 'echo' && this.#entries[0]?.weight === 'kept'
    this.#replace([
      ...this.#entries.filter((entry) => !entry.stale || (typingAhead && entry.weight === 'echo')),
      ...parts.map((part) => ({ part, weight, stale: false, onStart })),
    ])
  }

  stop(): void {
    this.#replace([])
  }

  #replace(entries: Entry[]): void {
    const [speaking] = this.#entries
    this.#entries = entries
    if (speaking === entries[0]) return
    if (speaking) this.#speaker.cancel()
    this.#start()
  }

  #start(): void {
    const [entry] = this.#entries
    this.#onBusy(entry !== undefined)
    if (!entry) return
    entry.onStart?.()
    this.#speaker.speak(entry.part, () => {
      if (this.#entries[0] !== entry) return
      this.#entries.shift()
      this.#start()
    })
  }
}
