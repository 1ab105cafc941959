// What the player does to the word in play.
import { isIn, type PlayIn } from '../../../../core/game/play'
import { hintedFields, MAX_ANSWER, type Sitting } from '../../../../core/game/practice'
import { letterName } from '../../../../core/wording/letters'
import { spellingOf, type Spelling } from '../../../../core/words/entry'
import { boardWordOf } from '../../../../core/words/own-list'
import { spell } from '../../../../core/words/spelling'
import { isUnfinished, typedLetters } from '../../../../core/words/typed'
import type { App } from '../../feature'

export function spellingIn({ task, answerLanguage }: Sitting): Spelling {
  const spelling = spellingOf(task.answer, answerLanguage)
  return spelling.ok ? spelling.value : { letters: '', parts: [] }
}

export function lettersIn({ mode }: PlayIn<'practice'>, typed: string): string {
  const { task, answerLanguage: language } = mode
  // An older list has only ECOLE or BAER, so it cannot call école or Bär wrong.
  const isBare = task.answer === boardWordOf(task.answer, language)
  const text = isBare ? spell(typed, language) : typed
  return typedLetters(text, spellingIn(mode), language).slice(0, MAX_ANSWER)
}

/** Plays what has been typed, or says why not. */
export function answer({ game, t, table }: App, typed: string): void {
  const { play } = table
  if (!isIn(play, 'practice') || !table.playing) return
  const { secret } = play.round
  // An article with nothing after it is no letters of the word.
  const bare = lettersIn(play, typed)
  const letters = bare !== secret && lettersIn(play, `${typed} `) === '' ? '' : bare
  const other = letters === secret ? undefined : otherAnswer(play.mode, typed)
  game.setNumber(other ? '' : letters)
  if (other) game.showRemark(t('practice.alsoRight', { word: other }))
  else if (isUnfinished(letters, secret)) {
    game.refuse(t('practice.incomplete', { count: secret.length - letters.length }))
  } else game.play()
}

function otherAnswer({ task, answerLanguage }: Sitting, typed: string): string | undefined {
  return task.others.find((other) => {
    const spelling = spellingOf(other, answerLanguage)
    if (!spelling.ok) return false
    return typedLetters(typed, spelling.value, answerLanguage) === spelling.value.letters
  })
}

/** A round begins with its first key, and only one that has begun is recorded. */
export function beginRound({ game, table }: App): void {
  if (!table.play?.began) game.setNumber('')
}

export function showWord(app: App): void {
  beginRound(app)
  app.game.giveUp()
}

/** Shows one more letter of the word. */
export function hint(app: App): void {
  const { game, t, table } = app
  const { round } = table
  if (!round) return
  const given = hintedFields(round).length
  const field = hintedFields({ ...round, moves: [...round.moves, { type: 'hint' }] })[given]
  if (field === undefined) return game.refuse(t('practice.noMoreHints'))
  beginRound(app)
  game.hint()
  game.showRemark(
    t('practice.hint', { field: field + 1, letter: letterName(t, round.secret.charAt(field)) }),
  )
}
