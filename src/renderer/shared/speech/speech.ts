import { untrack } from 'svelte'
import type { Code } from '../../../core/game/clue'
import { rulesOf, type Setup } from '../../../core/game/setup'
import type { GameEvent } from '../../../core/wording/events'
import { codeName } from '../../../core/wording/names'
import { sentence, sentencesFor } from '../../../core/wording/sentences'
import {
  embed,
  plainText,
  type Part,
  type Sentence,
  type Weight,
} from '../../../core/wording/speech'
import { afterPaint } from '../after-paint'
import type { Session } from '../session.svelte'
import { wakeDevice } from '../sounds/device'
import { soundFor } from '../sounds/events'
import type { Note } from '../sounds/notes'
import { SoundPlayer } from '../sounds/player'
import { LiveRegion } from './live-region.svelte'
import { SpeechQueue } from './speech-queue'
import { systemVoice } from './system-voice'
import { Voices } from './voices.svelte'

/**
 * All that the window says goes through here: to the built-in voice, or else to the screen reader.
 * A view may call it from an effect, which must not come to depend on the settings: hence `untrack`.
 */
export class Speech {
  readonly voices = new Voices()
  readonly liveRegion = new LiveRegion()
  /** The built-in voice. It speaks whatever it is given, also while speech mode is off. */
  readonly voice: SpeechQueue
  /** Whether it has been told what the player's last action did to the board, its focus included. */
  boardTold = false
  private readonly sounds = new SoundPlayer()
  private device: Promise<unknown> | undefined
  private withheld: GameEvent | undefined
  private withholding = false
  /** The key that began this turn. A screen reader echoes it by itself. */
  private key = ''

  constructor(private readonly session: Session) {
    const speaker = systemVoice(
      this.voices,
      () => session.settings,
      () => session.t.language,
    )
    this.voice = new SpeechQueue(speaker, (speaking) => this.sounds.duck(speaking))
  }

  /** The player acts again, so what is being said may give way. */
  beginTurn(key = ''): void {
    this.key = key.toUpperCase()
    this.boardTold = false
    this.voice.expire()
  }

  /** Keeps quiet about a game that opens under a dialog, until that closes and if no other follows. */
  async withhold(opened: Promise<unknown>, closed: Promise<unknown>): Promise<void> {
    this.withholding = true
    await Promise.allSettled([opened])
    this.withholding = false
    await closed
    if (this.withheld) this.announce(this.withheld)
  }

  announce(event: GameEvent): void {
    if (event.type === 'opened') {
      this.withheld = this.withholding ? event : undefined
      if (this.withheld) return
    }
    untrack(() => {
      if (event.type === 'rowEntered') {
        if (!this.session.settings.speech) return
        this.voice.expire()
      } else if (event.type !== 'tick') this.boardTold = event.type !== 'finished'
      // Against the clock, the clue before this one is of no more use.
      if (event.type === 'evaluated' && event.play.setup.seconds) this.voice.stop()

      const notes = soundFor(event)
      if (notes) this.playSound(notes, event.type === 'finished')
      this.deliver(sentencesFor(this.session.t, event, this.session.settings.shortSpeech))
    })
  }

  /** In parts, if the sentence holds a word of another language. */
  say(text: string | Part[]): void {
    untrack(() =>
      this.deliver([
        typeof text === 'string'
          ? sentence(this.session.t, text)
          : { parts: text, weight: 'plain' },
      ]),
    )
  }

  /** What follows each typed key. Whatever is said next overtakes it. */
  echo(text: string): void {
    untrack(() => this.deliver([{ ...sentence(this.session.t, text), weight: 'echo' }]))
  }

  /** News that has to be fetched, such as a streak. It goes out with what is being said now. */
  async sayWhenKnown(news: Promise<(string | Part[])[]>): Promise<void> {
    const release = this.liveRegion.hold()
    try {
      for (const text of await news) this.say(text)
    } finally {
      release()
    }
  }

  /** Says a sentence with a code in it. A word is spoken in its own language. */
  sayWithCode(setup: Setup, code: Code, write: (code: string) => string): void {
    const { t } = this.session
    const text = codeName(t, rulesOf(setup), code)
    this.say(embed(t.language, write, { text, language: setup.language ?? t.language }))
  }

  /** For the voice alone: what a screen reader would find out by itself. */
  speak(text: string, weight: Weight = 'plain'): void {
    if (text) this.voice.add(sentence(this.session.t, text).parts, weight)
  }

  /** Of something that only the built-in voice cannot read. It waits for nothing. */
  warn(text: string): void {
    if (!this.session.settings.speech) return
    this.voice.stop()
    this.speak(text)
  }

  /** For what the player has asked to hear, which waits for nothing. */
  answer(sentences: Sentence[]): void {
    this.boardTold = true
    this.voice.stop()
    this.deliver(sentences)
  }

  playSound(notes: Note[], afterOthers = false): void {
    const { sounds: on, soundVolume } = this.session.settings
    if (!on || soundVolume === 0) return
    // Each note waits for the audio thread, which the frame need not.
    afterPaint(async () => {
      await (this.device ??= wakeDevice())
      this.sounds.play(notes, soundVolume, afterOthers)
    })
  }

  private deliver(sentences: Sentence[]): void {
    const { speech } = this.session.settings
    // Switching on a voice that is not there must not silence the screen reader too.
    if (!speech || this.voices.state === 'missing') {
      this.liveRegion.add(sentences.filter((one) => plainText([one]) !== this.key))
    }
    if (speech) for (const { parts, weight } of sentences) this.voice.add(parts, weight)
  }
}
