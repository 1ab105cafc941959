import { vi } from 'vitest'
import { rulesOf } from '../../../../src/core/game/setup'
import { QUESTIONS } from '../../../../src/core/questions'
import { codeName } from '../../../../src/core/wording/names'
import { sentencesFor } from '../../../../src/core/wording/sentences'
import { plainText } from '../../../../src/core/wording/speech'
import { markerOf } from '../../../../src/renderer/features/board'
import { coach } from '../../../../src/renderer/features/coach'
import { lessons } from '../../../../src/renderer/features/lessons'
import { puzzles } from '../../../../src/renderer/features/puzzles'
import { sitDown } from '../game/support'

vi.stubGlobal('navigator', { platform: 'Linux' })
vi.stubGlobal('document', { activeElement: null, querySelector: () => null })
vi.stubGlobal('Element', class {})
vi.stubGlobal(
  'Worker',
  class {
    postMessage({ name, input }) {
      queueMicrotask(() => this.onmessage({ data: QUESTIONS[name](input) }))
    }
    terminate() {}
  },
)

/** A game with the lessons, the coach and the puzzles, joined as the window joins them. */
export async function sitDownToPuzzles({ disk } = {}) {
  const { createCommands } = await import('../../../../src/renderer/app/commands')
  const features = []
  const hooks = {
    takesSymbol(symbol) {
      const marker = markerOf(features)
      marker?.markSymbol(symbol)
      return !!marker
    },
    holdsBack: (guess) => features.some((feature) => feature.holdsBack?.(guess)),
  }
  const seat = await sitDown({ disk, hooks })
  const { game, table, session, events } = seat
  const { t, tell } = session
  const said = []
  const speech = {
    say: (text) => said.push(text),
    liveRegion: { hold: () => () => {} },
    answer: (sentences) => said.push(plainText(sentences)),
    sayWithCode: (setup, code, write) => said.push(write(codeName(t, rulesOf(setup), code))),
  }
  events.push = (event) => {
    if (event.type === 'told') return said.push(event.text)
    said.push(plainText(sentencesFor(t, event, session.settings.shortSpeech)))
    for (const feature of features) feature.hear?.(event)
  }
  const dialogs = { actionFor: () => undefined, closeAll: () => {} }
  const commands = createCommands({ t, table, dialogs, features })
  const api = { settle: vi.fn() }
  const words = { known: async () => ({}) }
  const app = { api, session, t, tell, speech, dialogs, words, commands, game, table, features }
  features.push(lessons(app), coach(app), puzzles(app), { commands: { endGame: game.giveUp } })
  const [{ lessons: taught }, { coach: coaching }, { pencil, keys }, { solution }] = [
    features[0].views.below,
    features[1].views.aside,
    features[2].views.pencil,
    features[2].views.below,
  ].map(({ props }) => props)
  return {
    ...seat,
    api,
    run: commands.run,
    hints: coaching.hints,
    pencil,
    solution,
    lesson: () => taught.lesson,
    /** All that was said since the last call. */
    heard: () => said.splice(0).join(' ').trim(),
    /** Presses keys in the grid. Gives whether it took them all. */
    press: (...names) => names.map((key) => keys.take({ key, code: '' })).every(Boolean),
    keys,
    /** `rows` as `--rows` takes them. */
    open: (game, secret, rows) =>
      seat.game.start(
        { game, grade: 2 },
        {
          secrets: [secret],
          origin: 'drawn',
          given: rows.split(',').map((row) => row.split('=')[0]),
        },
      ),
  }
}
