import { spell } from './spelling'

const WORD_HEADING =
  /^(?:WORDS?|WORT|WOE?RTER|VOKABELN?|MOTS?|PALABRAS?|PAROL[AE]|WOORD(?:EN)?)(?![A-Z])/

/** What people call the columns of a vocabulary table. This only sets a default for them to confirm. */
const HEADINGS = new Set(
  `word words term terms vocabulary meaning translation definition no nr number id
   english german french spanish italian dutch
   wort worter woerter begriff vokabel vokabeln bedeutung ubersetzung nummer
   englisch deutsch franzosisch spanisch italienisch niederlandisch
   mot mots terme vocabulaire sens signification traduction numero
   anglais allemand francais espagnol italien neerlandais
   palabra palabras vocabulario significado traduccion
   ingles aleman frances espanol italiano neerlandes
   parola parole vocabolo significato traduzione inglese tedesco francese spagnolo olandese
   woord woorden betekenis vertaling engels duits frans spaans italiaans nederlands`
    .toUpperCase()
    .split(/\s+/),
)

export function headsWords(heading: string): boolean {
  return WORD_HEADING.test(spell(heading, 'en'))
}

/** Also `Word (French)` and `Nr.` */
export function isHeading(cell: string): boolean {
  const parts = spell(cell.slice(0, 40), 'en').match(/[A-Z]+/g)
  return parts?.every((part) => HEADINGS.has(part)) ?? false
}
