// Leads a sitting: which word is on the table, and what becomes of an answer.
import { stampOf } from '../../../../core/basics/stamp'
import { answersIn, type PracticeFacts } from '../../../../core/class/answers'
import { standingsOf } from '../../../../core/class/schedule'
import {
  newSitting,
  nextWord,
  pickWords,
  poolsOf,
  renewed,
  type Asking,
  type Pools,
  type WordPick,
} from '../../../../core/class/sitting'
import { DEFAULT_GAME } from '../../../../core/game/games'
import { practiceSlot } from '../../../../core/game/modes'
import { isIn, type PlayIn } from '../../../../core/game/play'
import {
  gradeOf,
  hasWordsLeft,
  PRACTICE_GAME,
  USUAL_SETTINGS,
  type PracticeSettings,
  type Sitting,
  type Task,
} from '../../../../core/game/practice'
import { seededRandom } from '../../../../core/game/random'
import { LANGUAGES } from '../../../../core/text/languages'
import { clueOf } from '../../../../core/words/clue'
import { spellingOf } from '../../../../core/words/entry'
import { countKnown, makeDictionary, WELL_KNOWN } from '../../../../core/words/finding/dictionary'
import { boardWordOf, olderListId, type OwnList } from '../../../../core/words/own-list'
import type { App } from '../../feature'

/** The tag of a language that is not known, for which there is no voice and no article. */
const UNKNOWN = 'und'
/** Words of these lengths are enough to tell a language by, and quick to load. */
const TELLING_LENGTHS = [3, 4, 5, 6]

/** All that one player has done with one list. */
export interface Progress {
  list: OwnList
  facts: PracticeFacts
  settings: PracticeSettings
}

export async function loadProgress(app: App, name: string): Promise<Progress | undefined> {
  const { api, game, notices, session } = app
  const playerId = session.player.id
  await game.flush()
  const [loaded, facts, kept] = await Promise.all([
    api.loadOwnList(name),
    api.facts(playerId),
    api.kept({ playerId, topic: 'list' }),
  ])
  if (!loaded.ok) return void notices.add(loaded.error)
  const list = loaded.value
  const older = facts.oldPractice.find(
    ({ value }) => olderListId(value.list, list.language) === list.id,
  )
  const settings =
    kept[list.id]?.settings ?? list.handout?.settings ?? older?.value.settings ?? USUAL_SETTINGS
  return { list, facts, settings }
}

export function keepSettings(app: App, list: OwnList, settings: PracticeSettings): Promise<void> {
  const playerId = app.session.player.id
  return app.api.keep({ playerId, topic: 'list', key: list.id, value: { settings } })
}

export function askingOf(
  { list, settings }: Progress,
  { part, reversed }: Pick<Asking, 'part' | 'reversed'> = {},
): Asking {
  return { settings, part, reversed, answerLanguage: reversed ? UNKNOWN : list.language }
}

/** The shipped language that knows a list's meanings. The window's is the likeliest. */
async function meaningLanguage({ api, t }: App, list: OwnList): Promise<string> {
  const meanings = list.entries.flatMap(({ meaning }) => meaning ?? [])
  for (const language of new Set([t.language, ...LANGUAGES])) {
    const lists = await Promise.all(
      TELLING_LENGTHS.map((length) => api.loadWords({ language, kind: 'guesses', length })),
    )
    const words = lists.flatMap((one) => (one.ok ? one.value : []))
    const { asked, known } = countKnown(meanings, makeDictionary(language, words))
    if (known > asked * WELL_KNOWN) return language
  }
  return UNKNOWN
}

export function poolsFor({ list, facts }: Progress, asking: Asking): Pools {
  const standings = standingsOf(answersIn(list, facts, asking.reversed))
  return poolsOf(list, standings, asking, stampOf(new Date()).date)
}

/** The player's sitting of this list, if it has words left. */
export function openSitting({ table }: App, list: OwnList): PlayIn<'practice'> | undefined {
  const play = table.plays[practiceSlot(list.id)]
  return isIn(play, 'practice') && hasWordsLeft(play.mode, play.round) ? play : undefined
}

/** Goes on where the player stopped, or else begins a sitting. */
export async function practiseNow(app: App, progress: Progress): Promise<void> {
  app.dialogs.closeAll()
  const open = openSitting(app, progress.list)
  if (!open) return begin(app, progress, askingOf(progress), 'usual')
  await app.game.resume(open)
  await followList(app)
  if (isIn(app.table.play, 'practice') && !app.table.playing) await goOn(app, app.table.play)
}

export async function begin(
  app: App,
  progress: Progress,
  chosen: Asking,
  pick: WordPick,
): Promise<void> {
  const player = app.session.player.id
  const asking = chosen.reversed
    ? { ...chosen, answerLanguage: await meaningLanguage(app, progress.list) }
    : chosen
  if (player !== app.session.player.id) return
  const [seed = 0] = crypto.getRandomValues(new Int32Array(1))
  const words = pickWords(poolsFor(progress, asking), pick)
  const sitting = newSitting(progress.list, words, asking, seededRandom(seed))
  if (!sitting) return app.notices.add({ key: 'practice.noWords' })
  await ask(app, sitting)
}

/** A sitting is one series, so that the furthest counts where two computers have saved it. */
async function ask(app: App, sitting: Sitting, follows?: PlayIn<'practice'>): Promise<void> {
  const { name, language, answerLanguage, settings, task } = sitting
  const spelling = spellingOf(task.answer, answerLanguage)
  if (!spelling.ok) throw new Error(`Cannot be asked: ${task.answer}`)
  const player = app.session.player.id
  const clue = task.clue ?? (await shippedClue(app, sitting, spelling.value.letters))
  if (player !== app.session.player.id) return
  const mode = { ...sitting, kind: 'practice', task: { ...task, clue } } as const
  const setup = { game: PRACTICE_GAME, language, list: name, easyPins: settings.easyPins }
  await app.game.start(setup, { secrets: [spelling.value.letters], mode, follows })
}

/** What the shipped list says of the very same word: its PECHE is a fruit, and no clue to `péché`. */
async function shippedClue({ api }: App, sitting: Sitting, letters: string): Promise<Task['clue']> {
  const { language, reversed, settings, task } = sitting
  const word = boardWordOf(task.written, language)
  if (reversed || !settings.clue || !word) return undefined
  const found = await api.describeWord({ language, word })
  if (!found.ok || !found.value?.meaning) return undefined
  const shipped = spellingOf(found.value.written, language)
  const isSame = shipped.ok && shipped.value.letters === letters
  return isSame ? clueOf(found.value.meaning, task.written, language) : undefined
}

/** Rounds that are being left, since Enter may be pressed twice. */
const leaving = new WeakSet<object>()

/** What follows a word's result: the next word, or the list's page. */
export async function goOn(app: App, play: PlayIn<'practice'>): Promise<void> {
  if (leaving.has(play.round)) return
  leaving.add(play.round)
  try {
    const list = await app.api.listWithId(play.mode.list)
    if (app.table.roundId !== play.roundId) return
    if (list === null) return await leaveRemoved(app, play)
    const next = nextWord(play.mode, gradeOf(play.round), list)
    if (next) await ask(app, next, play)
    else void app.commands.run('practise', list?.name ?? play.mode.name)
  } finally {
    leaving.delete(play.round)
  }
}

/** The word in play may have been removed or changed since it was laid on the table, or its whole list. */
export async function followList(app: App): Promise<void> {
  const { api, game, table } = app
  const { play } = table
  if (!isIn(play, 'practice')) return
  const list = await api.listWithId(play.mode.list)
  if (table.roundId !== play.roundId || table.play?.stopped || list === undefined) return
  if (list === null) return leaveRemoved(app, play)
  const task = renewed(play.mode.task, list, play.mode)
  if (!table.playing || task === play.mode.task) return
  // A word that has been tried stays, or a new meaning would wipe a wrong first answer.
  if (task && table.round?.moves.length) return
  game.stopSeries({ quietly: true })
  const next = task ? { ...play.mode, task } : nextWord(play.mode, undefined, list)
  if (next) return ask(app, next, play)
  const progress = await loadProgress(app, list.name)
  if (progress) await begin(app, progress, askingOf(progress), 'usual')
}

async function leaveRemoved({ game, t }: App, { mode }: PlayIn<'practice'>): Promise<void> {
  game.stopSeries({ quietly: true })
  await game.open({ game: DEFAULT_GAME }, t('lists.removed', { name: mode.name }))
}

/** Drawn only when results are first saved, so that copies of a prepared folder never share one. */
export async function pupilId({ api, session }: App): Promise<string> {
  const playerId = session.player.id
  const { id = crypto.randomUUID() } = await api.kept({ playerId, topic: 'pupil' })
  await api.keep({ playerId, topic: 'pupil', key: 'id', value: id })
  return id
}
