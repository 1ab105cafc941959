import { describe, expect, it } from 'vitest'
import { dailyOrder } from '../../../scripts/words/daily'
import { parseHunspell } from '../../../scripts/words/hunspell'
import { selectWords } from '../../../scripts/words/select'

describe('selectWords', () => {
  const german = {
    language: 'de',
    baseForms: ['hund', 'bär', 'mord', 'mist', 'zofe', 'ei'],
    forms: ['Hund', 'Hunde', 'Bär', 'Mord', 'Mist', 'Zofe', 'Ei', 'Sonne', 'Elefant'],
    frequent: ['hund', 'hunde', 'bär', 'mord', 'mist', 'ei'],
    blocked: ['Mist'],
    denied: ['mord'],
    allowed: [],
    notInSecrets: /[äöüß]/,
  }

  it('keeps frequent, fit base forms as secrets and every form as a guess', () => {
    expect(selectWords(german)).toEqual({
      secrets: ['HUND'],
      guesses: ['BAER', 'HUND', 'HUNDE', 'MIST', 'MORD', 'SONNE', 'ZOFE'],
    })
  })

  it('restores allowed words, even from a blocklist', () => {
    const { secrets } = selectWords({ ...german, allowed: ['sonne', 'mist'] })
    expect(secrets).toEqual(['HUND', 'MIST', 'SONNE'])
  })

  it.each([
    ['sonnne', 'is not in the dictionary'],
    ['mord', 'is also in deny.txt'],
    ['bär', 'cannot be a secret'],
    ['elefant', 'cannot be a secret'],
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
