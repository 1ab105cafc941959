import type { Code } from '../../../core/game/clue'
import { paste, textOf } from '../../../core/game/draft'
import { markPlace, MARKS, markSymbol, type Notes } from '../../../core/game/notes'
import type { Play } from '../../../core/game/play'
import { PRACTICE_GAME } from '../../../core/game/practice'
import { guessesOf } from '../../../core/game/round'
import { playSchema } from '../../../core/game/schema'
import { isRoundOver } from '../../../core/game/series'
import { startPlay } from '../../../core/game/start'
import { dailyModeOf } from '../../../core/stats/csv/daily-date'
import { spellingOf } from '../../../core/words/entry'
import { olderListId } from '../../../core/words/own-list'
import { objectOf, type Json } from './reading'

/** A saved game of version 1, which had no mode but a field for each way of playing. */
export function playOf(old: Json): Play | undefined {
  const { duel: players, pointsToWin, sender, practice } = old
  const { origin, day } = objectOf(old.round)
  let mode: Json = sender ? { kind: 'challenge', sender } : { kind: 'solo' }
  if (players) mode = { kind: 'match', players, pointsToWin }
  else if (origin === 'daily') {
    mode = {
      ...dailyModeOf(`${objectOf(old.began).date ?? day}`, day as string | undefined),
      sender,
    }
  }
  const parsed = playSchema.safeParse({ ...old, mode }).data
  if (!parsed) return undefined
  const play = { ...parsed, notes: readNotes(parsed.notes, guessesOf(parsed.round)) }
  return practice && !isRoundOver(play) ? (sittingOf(play, objectOf(practice)) ?? play) : play
}

/** The open word of a list that was being played through. After it, the list's page goes on. */
function sittingOf(play: Play, { written, clue, speak }: Json): Play | undefined {
  const { list: name = '', language = '', easyPins = false } = play.setup
  const spelling = spellingOf(`${written}`, language)
  if (!spelling.ok) return undefined
  const { letters } = spelling.value
  const setup = { game: PRACTICE_GAME, language, list: name, easyPins }
  const round = { setup, secret: letters, origin: play.round.origin, moves: play.round.moves }
  const { draft } = startPlay(setup, round, play.roundId, [])
  const mode = {
    kind: 'practice',
    list: olderListId(name, language),
    name,
    language,
    answerLanguage: language,
    settings: { clue: clue !== undefined, speak, easyPins },
    letters: [...new Set(letters)].join(''),
    done: [],
    task: { written, answer: written, meaning: clue, clue, others: [] },
    waiting: [],
  }
  const typed = paste(draft, [...textOf(play.draft)])
  return playSchema.safeParse({ ...play, setup, round, mode, draft: typed }).data
}

/** Version 1.0 marked each tile by itself, by row and field (`2:3`). */
function readNotes(saved: Notes, guesses: readonly Code[]): Notes {
  const isTile = (key: string): boolean => key.includes(':')
  const tiles = Object.keys(saved).filter(isTile)
  if (tiles.length === 0) return saved
  let notes = Object.fromEntries(Object.entries(saved).filter(([key]) => !isTile(key)))
  for (const mark of MARKS.toReversed()) {
    for (const key of tiles.filter((tile) => saved[tile] === mark)) {
      const [row = 0, field = 0] = key.split(':').map(Number)
      const symbol = guesses[row]?.[field]
      if (!symbol) continue
      if (mark !== 'placed' && !notes[symbol]) notes = markSymbol(notes, symbol, mark)
      else if (mark !== 'in') notes = markPlace(notes, symbol, field, mark === 'placed')
    }
  }
  return notes
}
