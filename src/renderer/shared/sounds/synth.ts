import type { Note } from './notes'

/** Long enough not to crackle, short enough to sound struck. */
const ATTACK = 0.004
/** The share of its peak to which a note fades before it is cut. */
const TAIL = 0.01

/** Schedules notes from `start`, on the clock of the output's context, which may be offline. */
export function playNotes(output: AudioNode, notes: Note[], start: number): void {
  const { context } = output
  for (const { at, seconds, hertz, toHertz, level, wave } of notes) {
    const from = start + at
    const to = from + seconds
    const tone = new OscillatorNode(context, { type: wave, frequency: hertz })
    if (toHertz)
      tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(toHertz, to)

    const envelope = new GainNode(context, { gain: 0 })
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(level, from + ATTACK)
      .exponentialRampToValueAtTime(level * TAIL, to - ATTACK)
      .linearRampToValueAtTime(0, to)

    tone.connect(envelope).connect(output)
    tone.onended = () => envelope.disconnect()
    tone.start(from)
    tone.stop(to)
  }
}
