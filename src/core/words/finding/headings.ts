import { languageName, LANGUAGES } from '../../text/languages'
import { spell } from '../spelling'

const setOf = (words: string): Set<string> => new Set(words.toUpperCase().split(/\s+/))

// What people call the columns of a vocabulary table. These only set defaults for them to confirm.
const WORDS = setOf(`word words term terms vocabulary vocab lemma headword wort worter woerter
  begriff vokabel vokabeln mot mots terme vocabulaire palabra palabras vocabulario parola parole
  vocabolo woord woorden spellings wordlist lernworter merkworter wortliste wortschatz vocaboli
  woordenlijst woordenschat`)
const MEANINGS = setOf(`meaning meanings translation translations definition definitions gloss trans
  bedeutung ubersetzung erklarung sens signification traduction significado traduccion definicion
  significato traduzione definizione betekenis vertaling definitie`)
const NUMBERS = setOf('no nr number id nummer numero')
const TONGUES = setOf(`english german french spanish italian dutch
  englisch deutsch franzosisch spanisch italienisch niederlandisch
  anglais allemand francais espagnol italien neerlandais
  ingles aleman frances espanol italiano neerlandes inglese tedesco francese spagnolo olandese
  engels duits frans spaans italiaans nederlands
  polski turkce portugues romana svenska dansk norsk cestina magyar hrvatski latein`)
/** Columns that hold neither the word nor its meaning. */
const ASIDES = setOf(`example examples sentence type pos part of speech class gender article plural
  category topic unit lesson week level tags count frequency rank date pronunciation ipa audio image
  beispiel beispielsatz satz wortart genus artikel thema lektion aussprache exemple phrase genre
  nature categorie theme lecon prononciation ejemplo frase genero tipo tema categoria leccion
  esempio genere articolo lezione voorbeeld zin lidwoord meervoud woordsoort les`)
const CARD_SIDES = setOf(`front back question answer source target clue hint note notes
  vorderseite ruckseite frage antwort recto verso reponse anverso reverso pregunta respuesta
  fronte retro domanda risposta voorkant achterkant vraag antwoord en de fr es it nl`)

/** Each of these columns holds words. */
const WORD_CLASSES = setOf(`nouns verbs adjectives adverbs nomen substantive verben adjektive noms
  verbes adjectifs sustantivos verbos adjetivos nomi sostantivi verbi aggettivi werkwoorden
  zelfstandige bijvoeglijke naamwoorden`)
/** What a form above the list asks for. */
const FORM_FIELDS = setOf(`name teacher class date subject topic title school year term lehrer
  lehrerin klasse datum fach thema titel schule nom professeur classe matiere theme titre nombre
  profesor profesora clase curso fecha tema nome insegnante data materia naam docent klas groep vak`)

const SURE = [WORDS, MEANINGS, NUMBERS, TONGUES]

function partsOf(heading: string): string[] {
  return spell(heading.slice(0, 40), 'en').match(/[A-Z]+/g) ?? []
}

function consistsOf(cell: string, sets: Set<string>[]): boolean {
  const parts = partsOf(cell)
  return parts.length > 0 && parts.every((part) => sets.some((set) => set.has(part)))
}

/** Also `Word (French)` and `Nr.` */
export function isHeading(cell: string): boolean {
  return consistsOf(cell, SURE)
}

/** `Back` or `Example` is a heading only beside others. */
export function mayBeHeading(cell: string): boolean {
  return consistsOf(cell, [...SURE, ASIDES, CARD_SIDES, WORD_CLASSES])
}

export function namesWordClass(heading: string): boolean {
  return consistsOf(heading, [WORD_CLASSES])
}

export function namesFormField(cell: string): boolean {
  return consistsOf(cell, [FORM_FIELDS])
}

export function namesAnyLanguage(heading: string): boolean {
  return consistsOf(heading, [TONGUES])
}

export function headsWords(heading: string): boolean {
  return partsOf(heading).some((part) => WORDS.has(part)) && !headsAside(heading)
}

export function headsMeanings(heading: string): boolean {
  return partsOf(heading).some((part) => MEANINGS.has(part))
}

export function headsAside(heading: string): boolean {
  return partsOf(heading).some((part) => ASIDES.has(part) || NUMBERS.has(part))
}

/** `French`, `Französisch` or `fr`, for French. */
export function namesLanguage(heading: string, language: string): boolean {
  const parts = partsOf(heading)
  if (parts.length === 0) return false
  if (parts.join() === language.toUpperCase()) return true
  return LANGUAGES.some((other) => parts.includes(spell(languageName(language, other), 'en')))
}
