import {
  nextStep,
  withRound,
  type Practice,
  type PracticeSettings,
} from '../../../core/class/practice'
import { DEFAULT_GAME } from '../../../core/game/games'
import { practiceSlot } from '../../../core/game/modes'
import { isIn, type Play } from '../../../core/game/play'
import { isRoundOver } from '../../../core/game/series'
import type { OwnList } from '../../../core/words/own-list'
import type { App } from '../feature'

export function newPractice(settings: PracticeSettings, handout?: string): Practice {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1))
  return { settings, seed: seed >>> 2, attempts: [], handout }
}

export async function loadList({ api, notices }: App, name: string): Promise<OwnList | undefined> {
  const list = await api.loadOwnList(name)
  if (list.ok) return list.value
  notices.add(list.error)
  return undefined
}

/** With the list's last round in it, should the window have closed before that was noted. */
export async function loadPractice(app: App, name: string): Promise<Practice | undefined> {
  const play = app.table.plays[practiceSlot(name)]
  const { lists } = await app.api.loadProgress(app.session.player.id)
  const practice = Object.hasOwn(lists, name) ? lists[name] : undefined
  return practice && play ? withRound(practice, play) : practice
}

function keep({ api, session }: App, key: string, value: Practice): Promise<unknown> {
  return api.saveProgress({ playerId: session.player.id, change: { topic: 'lists', key, value } })
}

/** Remembers a round that has just ended. */
export async function note(app: App, { setup: { list = '' } }: Play): Promise<void> {
  const { player } = app.session
  const practice = await loadPractice(app, list)
  if (practice && player.id === app.session.player.id) await keep(app, list, practice)
}

/** Puts the next word on the table, or the one that was begun. At the end it shows how it went. */
export async function playOn(app: App, list: OwnList, practice: Practice): Promise<void> {
  const { commands, dialogs, game, table } = app
  const { name, language } = list
  await keep(app, name, practice)
  const saved = table.plays[practiceSlot(name)]
  const begun = saved && !isRoundOver(saved) && saved.round.moves.length > 0
  const next = nextStep(list, practice)
  dialogs.closeAll()
  if (begun && isIn(saved, 'practice') && saved.mode.step.seed === practice.seed)
    return game.resume(saved)
  if (!next) {
    if (saved && saved === table.play) game.stopSeries({ quietly: true })
    return commands.run('playThrough', name)
  }
  const { easyPins } = practice.settings
  const setup = { game: `words-${next.word.length}`, language, list: name, easyPins }
  await game.start(setup, { secrets: [next.word], mode: { kind: 'practice', step: next.step } })
}

/** What follows a word's result. After the summary, that is an ordinary game. */
export async function goOn(app: App, play: Play): Promise<void> {
  const { game, table } = app
  const { list: name = '' } = play.setup
  const list = play.stopped ? undefined : await loadList(app, name)
  const practice = list && (await loadPractice(app, name))
  // Enter may have been pressed twice.
  if (table.play?.roundId !== play.roundId || table.play.stopped !== play.stopped) return
  if (list && practice) return playOn(app, list, practice)
  game.stopSeries({ quietly: true })
  await game.open({ game: DEFAULT_GAME })
}
