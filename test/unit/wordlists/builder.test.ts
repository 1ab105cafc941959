import { describe, expect, it } from 'vitest'
import { dailyOrder, replaceDenied } from '../../../scripts/words/daily'
import { parseHunspell } from '../../../scripts/words/hunspell'
import { chooseMeanings, shorten } from '../../../scripts/words/meanings'
import { selectWords } from '../../../scripts/words/select'

describe('selectWords', () => {
  const german = {
    language: 'de',
    baseForms: ['Hund', 'Bär', 'Mord', 'Mist', 'Zofe', 'Ei'],
    forms: ['Hund', 'Hunde', 'Bär', 'Mord', 'Mist', 'Zofe', 'Ei', 'Sonne', 'Schokolade'],
    frequent: ['hund', 'hunde', 'bär', 'mord', 'mist', 'ei'],
    blocked: ['Mist'],
    denied: ['mord'],
    allowed: [],
    notInSecrets: /[äöüß]/,
  }

  it('keeps frequent, fit base forms as secrets and every form as a guess', () => {
    expect(selectWords(german)).toEqual({
      secrets: new Map([['HUND', 'Hund']]),
      guesses: ['BAER', 'HUND', 'HUNDE', 'MIST', 'MORD', 'SONNE', 'ZOFE'],
    })
  })

  it('restores allowed words, even from a blocklist', () => {
    const { secrets } = selectWords({ ...german, allowed: ['Sonne', 'Mist'] })
    expect([...secrets.keys()]).toEqual(['HUND', 'MIST', 'SONNE'])
  })

  it('writes a secret as the commoner of two words, unless the other is allowed', () => {
    const words = ['côté', 'côte']
    const french = { ...german, language: 'fr', baseForms: words, forms: words, frequent: words }
    expect(selectWords(french).secrets.get('COTE')).toBe('côté')
    expect(selectWords({ ...french, allowed: ['côte'] }).secrets.get('COTE')).toBe('côte')
  })

  it.each([
    ['sonnne', 'is not in the dictionary'],
    ['Mord', 'is also in deny.txt'],
    ['Bär', 'cannot be a secret'],
    ['Schokolade', 'cannot be a secret'],
  ])('refuses to allow %s, which %s', (word, cause) => {
    expect(() => selectWords({ ...german, allowed: [word] })).toThrow(
      `de/allow.txt: "${word}" ${cause}`,
    )
  })
})

describe('parseHunspell', () => {
  it('applies suffixes by their conditions, two deep', () => {
    const aff = ['SFX G Y 2', 'SFX G o a/S o', 'SFX G 0 a/S [^o]', 'SFX S Y 1', 'SFX S 0 s .']
    expect(parseHunspell(aff, ['2', 'gato/GS', 'Pedro/S']).forms.sort()).toEqual([
      'gata',
      'gatas',
      'gato',
      'gatos',
    ])
  })

  it('inflects what a prefix makes, and makes no elisions', () => {
    const aff = ['PFX p Y 2', 'PFX p 0 re .', "PFX p 0 l' .", 'SFX S Y 1', 'SFX S 0 s .']
    expect(parseHunspell(aff, ['1', 'curso/pS']).forms.sort()).toEqual([
      'curso',
      'cursos',
      'recurso',
      'recursos',
    ])
  })

  it('reads long flags, and leaves out bare stems and forbidden words', () => {
    const aff = ['FLAG long', 'NEEDAFFIX ()', 'FORBIDDENWORD {}', 'SFX S. Y 1', 'SFX S. 0 s .']
    expect(parseHunspell(aff, ['2', 'chat/S.()', 'chta/{}']).forms).toEqual(['chats'])
  })
})

describe('dailyOrder', () => {
  it('shuffles the five-letter words the same way, whatever order they come in', () => {
    const words = ['APPLE', 'BREAD', 'CAT', 'CHAIR', 'DANCE', 'EAGLE', 'FLOWER', 'GRAPE']
    const order = dailyOrder(words, 'en')
    expect([...order].sort()).toEqual(['APPLE', 'BREAD', 'CHAIR', 'DANCE', 'EAGLE', 'GRAPE'])
    expect(dailyOrder([...words].reverse(), 'en')).toEqual(order)
    expect(dailyOrder(words, 'de')).not.toEqual(order)
  })
})

describe('replaceDenied', () => {
  const frozen = ['CHAIR', 'TAULE', 'APPLE']

  it('gives a denied word’s day to a secret that has none', () => {
    const secrets = ['APPLE', 'GRAPE', 'CHAIR', 'BREAD']
    expect(replaceDenied(frozen, new Set(['TAULE']), secrets)).toEqual(['CHAIR', 'GRAPE', 'APPLE'])
  })

  it('refuses to drop a word that nobody denied', () => {
    expect(() => replaceDenied(frozen, new Set(), ['APPLE', 'CHAIR', 'GRAPE'])).toThrow('TAULE')
  })
})

describe('meanings', () => {
  it('keeps the first wording of a gloss', () => {
    expect(shorten('(sports) a child\'s toy (of wood); a plaything; "he threw it"')).toBe(
      'a child’s toy',
    )
  })

  it('takes the first sense, unless another or none is named', () => {
    const two = [
      { name: 'noun1', meaning: 'first' },
      { name: 'verb1', meaning: 'second' },
    ]
    const senses = new Map([
      ['bat', two],
      ['cat', two],
      ['hat', two],
    ])
    expect(Object.fromEntries(chooseMeanings(senses, ['cat:verb1', 'hat:none']))).toEqual({
      bat: 'first',
      cat: 'second',
    })
    expect(() => chooseMeanings(senses, ['cat:noun9'])).toThrow('cat:noun9')
  })
})
