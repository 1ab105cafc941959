import { languageName, LANGUAGES } from '../../text/languages'
import { LIST_LANGUAGES } from '../source'
import { spell } from '../spelling'

/** What people call the columns of a vocabulary table, and its numbered sections. */
const NAMES = {
  words: `word words term terms vocabulary vocab lemma headword wort worter woerter begriff vokabel
    vokabeln mot mots terme vocabulaire palabra palabras vocabulario parola parole vocabolo woord
    woorden spellings wordlist lernworter merkworter wortliste wortschatz vocaboli woordenlijst
    woordenschat`,
  meanings: `meaning meanings translation translations definition definitions gloss trans bedeutung
    ubersetzung erklarung sens signification traduction significado traduccion definicion
    significato traduzione definizione betekenis vertaling definitie`,
  numbers: 'no nr number id nummer numero',
  parts: `part unit lesson week chapter woche lektion kapitel semaine unite lecon chapitre semana
    unidad leccion capitulo settimana unita lezione capitolo les hoofdstuk`,
  asides: `example examples sentence type pos speech class gender article plural category topic level
    tags count frequency rank date pronunciation phonetic ipa audio image note notes beispiel
    beispielsatz satz wortart genus artikel thema aussprache exemple genre nature categorie theme
    prononciation ejemplo genero tipo tema categoria esempio genere articolo voorbeeld zin lidwoord
    meervoud woordsoort`,
  sides: `front back question answer source target clue hint phrase frase of infinitive past participle
    vorderseite ruckseite frage antwort recto verso reponse anverso reverso pregunta respuesta
    fronte retro domanda risposta voorkant achterkant vraag antwoord en de fr es it nl`,
  classes: `nouns verbs adjectives adverbs nomen substantive verben adjektive noms verbes adjectifs
    sustantivos verbos adjetivos nomi sostantivi verbi aggettivi werkwoorden zelfstandige
    bijvoeglijke naamwoorden`,
  sections: `list liste lista lijst parte teil deel page seite pagina level niveau nivel livello theme
    thema tema topic day set group year`,
}
type Kind = keyof typeof NAMES | 'languages'

/** Each language under its own name and in those of the window: `polski`, `Polish`, `polonais`. */
const TONGUES = new Map(
  [...LIST_LANGUAGES, 'zh', 'ja', 'ko'].flatMap((tag) =>
    [tag, ...LANGUAGES].map((speaker) => [partsOf(languageName(tag, speaker)).join(), tag]),
  ),
).set('LATINA', 'la')
const SETS = new Map(Object.entries(NAMES).map(([kind, names]) => [kind, new Set(partsOf(names))]))
const isOf = (kind: Kind, part: string): boolean => (SETS.get(kind) ?? TONGUES).has(part)

function partsOf(heading: string): string[] {
  return spell(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '), 'en').match(/\p{L}+/gu) ?? []
}

export function consistsOf(cell: string, ...kinds: Kind[]): boolean {
  const parts = partsOf(cell.slice(0, 40))
  return parts.length > 0 && parts.every((part) => kinds.some((kind) => isOf(kind, part)))
}

/** Also `Word (French)` and `Nr.` */
export function isHeading(cell: string): boolean {
  return consistsOf(cell, 'words', 'meanings', 'numbers', 'languages')
}

/** `Back` or `Example` is a heading only beside others. */
export function mayBeHeading(cell: string): boolean {
  const others = ['parts', 'asides', 'sides', 'classes'] as const
  return consistsOf(cell, 'words', 'meanings', 'numbers', 'languages', ...others)
}

/** The language that a heading names: `French`, `Mot français`, `fr` or `word_fr`. */
export function languageOf(heading: string): string | undefined {
  const parts = partsOf(heading.slice(0, 40))
  const tag = /(?:^|[_(])(?!no|id)([a-z]{2})\)?$/.exec(heading.toLowerCase())?.[1] ?? ''
  const named = [parts.join(), ...parts].map((part) => TONGUES.get(part)).find(Boolean)
  return named ?? (LIST_LANGUAGES.includes(tag) ? tag : undefined)
}

/** What a heading says of its column: `parts`, `asides`, `meanings`, a language's tag or `words`. */
export function roleOf(heading: string): string | undefined {
  const has = (kind: Kind): boolean => partsOf(heading.slice(0, 40)).some((p) => isOf(kind, p))
  if (has('parts') && consistsOf(heading, 'parts', 'numbers')) return 'parts'
  if (has('asides') || has('numbers')) return 'asides'
  if (has('meanings')) return 'meanings'
  return languageOf(heading) ?? (has('words') ? 'words' : undefined)
}
