import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { clueFor } from '../../../../src/core/game/rules'
import { rulesOf } from '../../../../src/core/game/setup'
import { QUESTIONS } from '../../../../src/core/questions'
import { seededRandom } from '../../../../src/core/game/random'
import { makeWordSheet } from '../../../../src/core/sheets/word-sheet'
import { makeCode, parseCode } from '../../../../src/core/share/code'
import { hidesUnfit, isUnfit } from '../../../../src/core/words/unfit'

const read = (language, file) =>
  JSON.parse(readFileSync(`wordlists/${language}/${file}.json`, 'utf8')).words

function gameOf(language, length) {
  const ofLength = (file) => read(language, file).filter((word) => word.length === length)
  const words = { secrets: ofLength('secrets'), guesses: ofLength('guesses'), language }
  const rules = rulesOf({ game: `words-${length}`, language })
  const after = (secret, guesses) => ({
    rules,
    words,
    rows: guesses.map((guess) => ({ guess, clue: clueFor(rules, secret, guess) })),
  })
  return { rules, words, after }
}

const SAMPLES = {
  en: ['DICKS CUNTS NIGGER FUCKING WHORES', 'PICKS HUNTS BIGGER SPADES COCKTAIL DWARF'],
  de: ['FICKTE FOTZEN NEGERIN ARSCHES HUREN NEGRO', 'BARSCH SCHUREN FUHREN DICKE'],
  fr: ['ENCULES SALOPES NEGRES PUTES NIQUAIT SQUAWS', 'CONTE CULTE PIQUES CHIENS'],
  es: ['PUTAS MARICON JODIDOS FOLLAN COÑOS ZAMBOS', 'RUTAS FOLLETO CULPA AÑOS'],
  it: ['CAZZI FROCIO NEGRI STRONZE INCULATO LESBO', 'NAZIONE CAZZUOLA CULLA PAZZI'],
  nl: ['NEGERS HOEREN NEUKTE KUTTEN KLOOTZAK KAFIRS', 'NEGEREN KLEREN BOEREN PISTE'],
}

describe.each(Object.entries(SAMPLES))('unfit words in %s', (language, [unfit, harmless]) => {
  const unfitOf = (words) => words.filter((word) => isUnfit(word, language))

  it('are told from harmless ones, inflected or not', () => {
    expect(unfitOf(`${unfit} ${harmless}`.split(' '))).toEqual(unfit.split(' '))
  })

  it('are in no secret and no meaning', () => {
    const described = Object.values(read(language, 'descriptions')).flat().join(' ')
    const meanings = language === 'en' ? described.split(/\W+/) : []
    expect(
      unfitOf([...read(language, 'secrets'), ...read(language, 'daily'), ...meanings]),
    ).toEqual([])
  })

  it('are never played, advised, listed or drawn, for secrets one letter away from them', () => {
    const { rules, words, after } = gameOf(language, 5)
    const bad = unfitOf(words.guesses)
    const isNear = (word) =>
      bad.some((other) => [...word].filter((letter, at) => letter !== other[at]).length === 1)
    const near = words.guesses.filter(
      (word) => !isUnfit(word, language) && !words.secrets.includes(word) && isNear(word),
    )
    expect(near.length).toBeGreaterThan(8)
    for (const secret of near.filter((_, at) => at % Math.ceil(near.length / 8) === 0)) {
      const play = QUESTIONS.play({ rules, words, secret })
      const last = after(secret, play.slice(0, -1))
      const { rows } = QUESTIONS.review(after(secret, play))
      const shown = [
        ...play,
        ...rows.flatMap(({ possible, better }) => [...(possible ?? []), better?.guess ?? '']),
        ...[1, 2, 3].map((seed) => QUESTIONS.draw({ ...last, seed })),
        QUESTIONS.advice(last).guess,
      ]
      expect([play.at(-1), unfitOf(shown)]).toEqual([secret, []])
    }
  })
})

describe('where an unfit word fits the rows', () => {
  const { rules, words, after } = gameOf('en', 5)

  it.each(['PICKS', 'HUNTS', 'BIGGER'])('%s is found without it', (secret) => {
    const game = gameOf('en', secret.length)
    const play = QUESTIONS.play({ ...game, secret })
    expect(play.at(-1)).toBe(secret)
    expect(play.filter((word) => isUnfit(word, 'en'))).toEqual([])
  })

  it('it is counted, but not listed', () => {
    const tried = ['BUNTS', 'AUNTS', 'PUNTS', 'RUNTS', 'DUNTS', 'LUNTS']
    const { rows } = QUESTIONS.review(after('HUNTS', [...tried, 'HUNTS']))
    const fitting = words.guesses.filter((word) => /^.UNTS$/.test(word) && !tried.includes(word))
    expect(fitting).toContain('CUNTS')
    expect(rows.at(-1)).toMatchObject({ before: { count: fitting.length }, possible: ['HUNTS'] })
  })

  it('and no other, the computer gives up, and the coach has nothing to suggest', () => {
    const others = words.guesses.filter((word) => /^[^C]UNTS$/.test(word) && !isUnfit(word, 'en'))
    const asked = after('CUNTS', [...others, 'CENTS'])
    expect(QUESTIONS.count(asked).count).toBe(1)
    expect(QUESTIONS.turn(asked)).toEqual({ kind: 'givesUp' })
    expect(QUESTIONS.advice(asked)).toBeNull()
    expect(QUESTIONS.draw({ ...asked, seed: 1 })).toBeNull()
    expect(QUESTIONS.play({ rules, words, secret: 'CUNTS' })).toBeNull()
  })

  it('letters that are on no list do not spell it either', () => {
    const unlisted = { secrets: [], guesses: [], language: 'en' }
    const asked = { ...after('FUCKS', ['SUCKF', 'FSCKU', 'FUCSK', 'DUCKS']), words: unlisted }
    expect(QUESTIONS.turn(asked)).toEqual({ kind: 'givesUp' })
    const play = QUESTIONS.play({ rules, words: unlisted, secret: 'FUKCS' })
    expect(play.at(-1)).toBe('FUKCS')
    expect(play.filter((letters) => hidesUnfit(letters, 'en'))).toEqual([])
  })
})

it('two words in a row of a worksheet spell no unfit word together', () => {
  const list = {
    name: 'Long',
    language: 'en',
    words: ['AEROPLANE'],
    entries: [{ written: 'aeroplane' }],
  }
  const { tasks } = makeWordSheet(list, ['MUSIC', 'UNTO', 'PLAN'], seededRandom(1))
  const rows = tasks[0].rows.map((row) => row.join(' '))
  expect(rows.sort()).toEqual(['MUSIC PLAN', 'PLAN MUSIC', 'UNTO MUSIC'])
})

it.each([
  ['DOZE', '2026-01-22'],
  ['FOOL', '2026-01-24'],
])('a challenge code that would spell one takes a spare group: %s on %s', (secret, date) => {
  const challenge = { setup: { game: 'words-4', language: 'en' }, secret, language: 'en', date }
  const code = makeCode(challenge)
  expect(code.split('-').map((group) => isUnfit(group, 'en'))).toEqual(Array(7).fill(false))
  expect(parseCode(code).value).toEqual(challenge)
})
