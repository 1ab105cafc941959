import { tick } from 'svelte'
import type { Api } from '../../core/api'
import { gameName } from '../../core/wording/names'
import { markerOf } from '../features/board'
import { leaderOf, type App, type Feature } from '../features/feature'
import type { Clock, Hooks, TableEvent } from '../game/environment'
import { createGame } from '../game/game'
import { afterPaint } from '../shared/after-paint'
import { Dialogs } from '../shared/dialogs/dialogs.svelte'
import { focusBoard } from '../shared/focus'
import { Notices } from '../shared/notices.svelte'
import { Pars } from '../shared/pars.svelte'
import { Session } from '../shared/session.svelte'
import { Solver } from '../shared/solver/solver'
import { Speech } from '../shared/speech/speech'
import { WordLists } from '../shared/words'
import { createCommands } from './commands'
import { FEATURES } from './features'
import { Menu } from './menu.svelte'

const clock: Clock = {
  now: () => new Date(),
  elapsed: () => performance.now(),
  after(ms, work) {
    const timer = setTimeout(work, ms)
    return () => clearTimeout(timer)
  },
}

/** Makes all the state of the window, once, and joins its parts. */
export function createApp(api: Api): { app: App; menu: Menu } {
  const session = new Session(api)
  const { t, tell } = session
  const speech = new Speech(session)
  const notices = new Notices(tell, (text) => speech.say(text))
  const dialogs = new Dialogs()
  const words = new WordLists(api, session)
  const features: Feature[] = []

  const hooks: Hooks = {
    takesSymbol(symbol) {
      const marker = markerOf(features)
      marker?.markSymbol(symbol)
      return !!marker
    },
    holdsBack: (guess) => features.some((feature) => feature.holdsBack?.(guess)),
    goOn(play) {
      const leader = leaderOf(features, play)
      void leader?.goOn?.(play)
      return !!leader?.goOn
    },
    mayReplace: ({ setup }) =>
      dialogs.confirm({
        title: t('ask.replaceTitle'),
        text: t('ask.replaceText', { game: gameName(t, setup.game) }),
        yes: t('command.newGame'),
        no: t('ask.keepPlaying'),
      }),
  }

  function emit(event: TableEvent): void {
    if (event.type === 'told') return speech.say(event.text)
    if (event.type === 'trouble') return notices.add(event.message)
    speech.announce(event)
    for (const feature of features) feature.hear?.(event)
    // The first save is slow, and should neither delay the board nor be left to the first row.
    if (event.type === 'opened') afterPaint(() => void game.flush())
    if (event.type === 'opened' || event.type === 'finished') {
      void tick().then(() => dialogs.isOpen || focusBoard())
    }
  }

  const game = createGame({ api, session, words, solver: new Solver(), clock, emit, hooks })
  const { table } = game
  const commands = createCommands({ t, table, dialogs, features })
  const app = {
    api,
    session,
    t,
    tell,
    speech,
    notices,
    dialogs,
    words,
    pars: new Pars(words),
    commands,
    game,
    table,
    features,
  }
  const menu = new Menu(app)
  features.push(...FEATURES.map((create) => create(app)), {
    commands: { menu: () => menu.show(document.activeElement), quit: () => api.quit() },
  })
  return { app, menu }
}
