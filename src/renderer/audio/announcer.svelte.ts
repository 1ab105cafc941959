import { untrack } from 'svelte'
import type { GameEvent } from '../../core/text/events'
import { sentence, sentencesFor } from '../../core/text/sentences'
import type { Part, Sentence, Weight } from '../../core/text/speech'
import { afterPaint } from '../after-paint'
import { session, t } from '../state/session.svelte'
import { liveRegion } from './live-region.svelte'
import { systemMouth } from './mouth'
import { soundFor } from './sounds/events'
import type { Note } from './sounds/notes'
import { SoundPlayer } from './sounds/player'
import { SpeechQueue } from './speech-queue'
import { voices } from './voices.svelte'

// All that the window says goes through here: to the built-in voice, or else to the screen reader.
// A view may call it from an effect, which must not come to depend on the settings: hence `untrack`.

const sounds = new SoundPlayer()
const mouth = systemMouth(
  () => session.settings,
  () => t.language,
)

/** The built-in voice. It speaks whatever it is given, also while speech mode is off. */
export const voice = new SpeechQueue(mouth, (speaking) => sounds.duck(speaking))

/** Whether an event has told what the player's last action did to the board, its focus included. */
let boardTold = false

export function isBoardTold(): boolean {
  return boardTold
}

/** The player acts again, so what is being said may give way. */
export function beginTurn(): void {
  boardTold = false
  voice.expire()
}

export function announce(event: GameEvent): void {
  untrack(() => {
    if (event.type === 'rowEntered') {
      if (!session.settings.speech) return
      voice.expire()
    } else if (event.type !== 'tick') boardTold = event.type !== 'finished'
    // Against the clock, the clue before this one is of no more use.
    if (event.type === 'evaluated' && event.play.setup.seconds) voice.stop()

    const notes = soundFor(event)
    if (notes) playSound(notes, event.type === 'finished')
    deliver(sentencesFor(t, event))
  })
}

/** In parts, if the sentence holds a word of another language. */
export function say(text: string | Part[]): void {
  untrack(() =>
    deliver([typeof text === 'string' ? sentence(t, text) : { parts: text, weight: 'plain' }]),
  )
}

/** For the voice alone: what a screen reader would find out by itself. */
export function speak(text: string, weight: Weight = 'plain'): void {
  if (text) voice.add(sentence(t, text).parts, weight)
}

/** For what the player has asked to hear, which waits for nothing. */
export function answer(sentences: Sentence[]): void {
  voice.stop()
  deliver(sentences)
}

export function playSound(notes: Note[], afterOthers = false): void {
  const { sounds: on, soundVolume } = session.settings
  // Opening the device blocks for several frames, and each note waits for the audio thread.
  if (on && soundVolume > 0) afterPaint(() => sounds.play(notes, soundVolume, afterOthers))
}

function deliver(sentences: Sentence[]): void {
  const { speech } = session.settings
  // Switching on a voice that is not there must not silence the screen reader too.
  if (!speech || voices.state === 'missing') liveRegion.add(sentences)
  if (speech) for (const { parts, weight } of sentences) voice.add(parts, weight)
}
