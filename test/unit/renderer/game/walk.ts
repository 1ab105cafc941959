// All that a player can do at the table, as steps that a seeded walk chooses from.
import { dateOfDay, dayOf } from '../../../../src/core/basics/days'
import { stampOf } from '../../../../src/core/basics/stamp'
import { newSitting, nextWord } from '../../../../src/core/class/sitting'
import { drawSecret } from '../../../../src/core/game/draw'
import { DAILY_GAMES } from '../../../../src/core/game/games'
import { isRecorded, onwardOf, standingOfPlay } from '../../../../src/core/game/modes'
import { isIn } from '../../../../src/core/game/play'
import { gradeOf, PRACTICE_GAME, USUAL_SETTINGS } from '../../../../src/core/game/practice'
import { rulesOf } from '../../../../src/core/game/setup'
import { rulesOfRound } from '../../../../src/core/game/slips'
import { QUESTIONS } from '../../../../src/core/questions'
import { spellingOf } from '../../../../src/core/words/entry'
import { wordsOf } from '../../core/solver/support'

export const PLAYERS = ['A', 'B']
const SINGLE = ['words-4', 'colours-classic', 'bulls-classic', 'custom', 'higher-lower-easy']
const GAMES = [...SINGLE, 'campaign-expert', 'level-1-expert', 'higher-lower-timed', 'puzzle-lock']

/** A slice of the real lists, which keeps the coach quick. */
export const WORDS = Object.fromEntries(
  [4, 5].map((length) => {
    const all = wordsOf(length)
    const secrets = all.secrets.filter((_, at) => at % 25 === 0)
    const guesses = all.guesses.filter((word, at) => at % 50 === 0 || secrets.includes(word))
    return [length, { secrets, guesses, daily: secrets }]
  }),
)

function anyCode({ random, pick }, setup) {
  const rules = rulesOf(setup)
  if (rules.anyLetters)
    return pick(['ete', 'ame', 'éta'].map((word) => spellingOf(word, 'fr').value.letters))
  const isWord = rules.symbols === 'letters' && random(4) > 0
  return isWord ? pick(WORDS[rules.length].guesses) : drawSecret(rules, random)
}

/** Enter is pressed twice, which passes any warning but no rule. */
function enter({ game, table }, code) {
  const { round } = table
  if (isIn(table.play, 'practice')) game.setNumber(code)
  else game.paste(code)
  game.play()
  if (table.round.moves.length === round.moves.length && table.playing) game.play()
}

export function adviceFor({ table }) {
  const rules = rulesOfRound(table.round)
  if (rules.anyLetters) return undefined
  return QUESTIONS.advice({ rules, rows: table.rows, words: WORDS[rules.length] })?.guess
}

const LIST = {
  id: 'l',
  name: 'Unit',
  language: 'fr',
  entries: [{ written: 'été' }, { written: 'âme' }],
}
const ASKING = { settings: USUAL_SETTINGS, answerLanguage: 'fr' }

function ask({ game }, sitting) {
  if (!sitting) return game.open({ game: 'words-4' })
  const secrets = [spellingOf(sitting.task.answer, 'fr').value.letters]
  const setup = { game: PRACTICE_GAME, language: 'fr', list: LIST.name }
  return game.start(setup, { secrets, mode: { ...sitting, kind: 'practice' } })
}

function train({ game }) {
  const mode = { kind: 'training', rating: { level: 2, needs: [] } }
  const puzzle = { secrets: ['042'], given: ['682', '614', '206'], origin: 'drawn' }
  return game.start({ game: 'puzzle-lock', grade: 2 }, { ...puzzle, mode })
}

const playing = ({ table }) => table.playing
const over = ({ table }) => !table.playing
const always = () => true

/** By name: how likely a step is, when it can be taken, and what it does. */
export const STEPS = {
  open: [3, always, ({ game, pick }) => game.open({ game: pick(GAMES) })],
  newGame: [
    1,
    ({ table }) => !isIn(table.play, 'practice'),
    ({ game, table }) => game.restart(table.play),
  ],
  resume: [
    2,
    ({ table }) => Object.keys(table.plays).length > 0,
    ({ game, table, pick }) => game.resume(pick(Object.values(table.plays))),
  ],
  daily: [
    4,
    always,
    ({ game, clock, pick }) => {
      const date = dateOfDay(dayOf(stampOf(clock.now()).date) + pick([0, 0, 0, -1, 1]))
      return game.daily.open(pick(DAILY_GAMES), { date, again: pick([false, false, true]) })
    },
  ],
  challenge: [
    1,
    always,
    (it) => {
      const setup = { game: it.pick([...SINGLE, 'higher-lower-timed']) }
      const secrets = [anyCode(it, it.session.complete(setup))]
      return it.game.players.launch({ setup, secrets, challenge: true, sender: { name: 'Kim' } })
    },
  ],
  match: [
    2,
    always,
    (it) => {
      const setup = { game: it.pick(SINGLE) }
      const mode = { kind: 'match', players: PLAYERS, pointsToWin: it.pick([1, 2, undefined]) }
      return it.game.start(setup, { secrets: [anyCode(it, it.session.complete(setup))], mode })
    },
  ],
  practise: [1, always, (it) => ask(it, newSitting(LIST, [LIST.entries], ASKING, it.random))],
  train: [1, always, train],
  visit: [
    1,
    always,
    (it) => {
      const setup = { game: 'colours-classic' }
      const mode = it.pick([{ kind: 'secondTry' }, { kind: 'lesson', title: { key: 'title' } }])
      return it.game.visit({ setup, secret: anyCode(it, setup), origin: 'person', moves: [] }, mode)
    },
  ],
  leave: [2, ({ table }) => !isRecorded(table.play), ({ game }) => game.players.openLast()],
  type: [
    2,
    (it) => playing(it) && !isIn(it.table.play, 'practice'),
    (it) => it.game.type(anyCode(it, it.table.round.setup).charAt(0)),
  ],
  guess: [12, playing, (it) => enter(it, anyCode(it, it.table.round.setup))],
  repeat: [
    2,
    (it) => playing(it) && it.table.rows.length > 0,
    (it) => enter(it, it.pick(it.table.rows).guess),
  ],
  followCoach: [6, playing, (it) => enter(it, it.advice ?? it.table.round.secret)],
  solve: [6, playing, (it) => enter(it, it.table.round.secret)],
  hint: [3, playing, ({ game }) => game.hint()],
  mark: [2, playing, ({ game, table }) => game.mark({ notes: { ...table.notes, 1: 'out' } })],
  giveUp: [2, playing, ({ game }) => game.giveUp()],
  goOn: [
    20,
    over,
    (it) => {
      const { play } = it.table
      if (isIn(play, 'training')) return train(it)
      if (isIn(play, 'practice')) return ask(it, nextWord(play.mode, gradeOf(play.round)))
      if (!isIn(play, 'match') || !standingOfPlay(play).next) return it.game.goOn()
      return it.game.nextRound(play, { secrets: [anyCode(it, play.setup)] })
    },
  ],
  quit: [
    3,
    ({ table }) => over({ table }) && ['retry', 'nextRound'].includes(onwardOf(table.play)),
    ({ game }) => game.stopSeries(),
  ],
  setting: [
    4,
    always,
    ({ game, pick }) =>
      game.changeSettings(
        pick([
          { easyPins: pick([true, false, null]) },
          { clueCheck: pick(['off', 'warn', 'refuse', 'refuse']) },
          { realWords: pick([true, false]) },
        ]),
      ),
  ],
  switchPlayer: [
    3,
    always,
    ({ api, game, session, pick }) =>
      game.players.change(() => api.switchPlayer(pick(session.players).id)),
  ],
  wait: [3, always, ({ game, clock, pick }) => (game.wake(), clock.advance(pick([700, 25_000])))],
  setClock: [
    1,
    always,
    ({ clock, pick }) => clock.set(new Date(+clock.now() + pick([-1, 13, 24]) * 3_600_000)),
  ],
}
