import { expect, test } from 'vitest'
import { readTyped, withEntries } from '../../../../src/core/words/editing'
import { spellingOf } from '../../../../src/core/words/entry'
import { boardWordOf } from '../../../../src/core/words/own-list'
import { typedLetters } from '../../../../src/core/words/typed'

test.each([
  ['fr', 'l’élève (m./f.)', 'l’[élève] (m./f.)', 'ÉLÈVE', 'ELEVE'],
  ['fr', "aujourd'hui", "[aujourd]'[hui]", 'AUJOURDHUI'],
  ['fr', 'la pomme de terre', 'la [pomme] [de] [terre]', 'POMMEDETERRE'],
  ['fr', 'le cœur', 'le [cœur]', 'COEUR', 'COEUR'],
  ['fr', 'e\u0301te\u0301', '[été]', 'ÉTÉ', 'ETE'],
  ['fr', 'où', '[où]', 'OÙ'],
  ['fr', 'le', '[le]', 'LE'],
  ['fr', '(se) laver', '(se) [laver]', 'LAVER', 'LAVER'],
  ['fr', 'prendre (qc) en main', '[prendre] (qc) [en] [main]', 'PRENDREENMAIN'],
  ['fr', 'beau, belle', '[beau], belle', 'BEAU', 'BEAU'],
  ['fr', 'l’œil, les yeux', 'l’[œil], les yeux', 'OEIL', 'OEIL'],
  ['fr', 'Oui, merci', '[Oui], [merci]', 'OUIMERCI'],
  ['fr', 'Et toi, Marie?', '[Et] [toi], [Marie]?', 'ETTOIMARIE'],
  ['es', 'el/la vecino/-a', 'el/la [vecino]/-a', 'VECINO', 'VECINO'],
  ['es', '¿Qué tal?', '¿[Qué] [tal]?', 'QUÉTAL'],
  ['de', 'die Sehenswürdigkeit, -en', 'die [Sehenswürdigkeit], -en', 'SEHENSWÜRDIGKEIT'],
  ['de', 'warten auf + Akk.', '[warten] [auf] + Akk.', 'WARTENAUF'],
  ['fr', "s'il te plaît", "[s]'[il] [te] [plaît]", 'SILTEPLAÎT'],
  ['el', 'ο/η φίλος/η', 'ο/η [φίλος]/η', 'ΦΊΛΟΣ'],
  ['de', 'der Fuß', 'der [Fuß]', 'FUẞ', 'FUSS'],
  ['de', 'an|rufen', '[an]|[rufen]', 'ANRUFEN', 'ANRUFEN'],
  ['en', 'to go, went, gone', 'to [go], went, gone', 'GO'],
  ['la', 'amicus, -i m.', '[amicus], -i m.', 'AMICUS', 'AMICUS'],
  ['la', 'rosa, ae f.', '[rosa], ae f.', 'ROSA', 'ROSA'],
  ['la', 'dominus, ī m.', '[dominus], ī m.', 'DOMINUS', 'DOMINUS'],
  ['la', 'Salve, amice', '[Salve], [amice]', 'SALVEAMICE'],
  ['es', 'cara, rostro', '[cara], rostro', 'CARA', 'CARA'],
  ['de', 'Lehrer*in', '[Lehrer]*in', 'LEHRER', 'LEHRER'],
  ['fr', 'un(e) petit(e) ami(e)', 'un(e) [petit](e) [ami](e)', 'PETITAMI'],
  ['en', 'to look (sth) up', 'to [look] (sth) [up]', 'LOOKUP'],
  ['pl', 'żółw', '[żółw]', 'ŻÓŁW', 'ZOLW'],
  ['da', 'et æble', 'et [æble]', 'ÆBLE', 'AEBLE'],
  ['tr', 'ılık iş', '[ılık] [iş]', 'ILIKİŞ'],
  ['el', 'ο δρόμος', 'ο [δρόμος]', 'ΔΡΌΜΟΣ'],
  ['el', 'ταΐζω', '[ταΐζω]', 'ΤΑΐΖΩ'],
  ['ru', 'молоко\u0301', '[молоко\u0301]', 'МОЛОКО'],
])('in %s, %s is asked as %s', (language, written, asked, letters, board = undefined) => {
  const { value } = spellingOf(written, language)
  expect(value.parts.map(({ text, asked }) => (asked ? `[${text}]` : text)).join('')).toBe(asked)
  expect([value.letters, boardWordOf(written, language)]).toEqual([letters, board])
  // Typing all that stands on the board does no harm.
  expect(typedLetters(written, value, language)).toBe(letters)
})

test.each([
  ['a', 'short'],
  ['…', 'short'],
  ['x'.repeat(31), 'long'],
  ['R2D2', 'symbol'],
  ['a + b', 'symbol'],
  ['日本語', 'symbol'],
])('%s cannot be asked', (written, error) => {
  expect(spellingOf(written, 'en')).toEqual({ ok: false, error })
})

const peach = { written: 'la pêche', meaning: 'peach' }

test.each([
  ['le péché = sin', [peach, { written: 'le péché', meaning: 'sin' }]],
  ['pêche = fishing', [{ written: 'la pêche', meaning: 'fishing' }]],
  ['La Pêche', [peach]],
  ['le tour, la tour', [peach, { written: 'le tour' }, { written: 'la tour' }]],
  ['Oui, merci = Yes, thanks', [peach, { written: 'Oui, merci', meaning: 'Yes, thanks' }]],
])('typing “%s” beside la pêche', (typed, entries) => {
  const list = { language: 'fr', entries: [peach] }
  expect(withEntries(list, readTyped(list, typed).entries)).toEqual(entries)
})

test('a word of an older list gains its written form, and a bare word takes none away', () => {
  const list = { language: 'fr', entries: [{ written: 'ECOLE' }, peach] }
  expect(withEntries(list, [{ written: 'l’école' }, { written: 'pêche' }])).toEqual([
    { written: 'l’école' },
    peach,
  ])
})
