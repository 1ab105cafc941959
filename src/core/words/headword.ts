import { spell } from './spelling'

/** What may stand before a word: articles, the sign of a verb, and its reflexive pronoun. */
const LEADS: Record<string, string> = {
  en: 'the|an?|to',
  de: 'der|die|das|eine?|[res]|zu|sich|etw\\.|jd?m?[mn]\\.',
  es: 'el|las?|los|un[ao]?s?',
  fr: "les?|la|une?|des|du|de la|de l'|se|[ld]'|s'(?!il)",
  it: "il|l[aeo]|i|gli|un[ao]?|un'|l'",
  nl: "de|het|een|'t|te|zich",
  pt: 'os?|as?|um|uma',
  ca: "els?|la|les|una?|l'",
  sv: 'en|ett|att',
  da: 'en|et|at',
  no: 'en|ei|et|å',
  nb: 'en|ei|et|å',
  el: 'ο|η|το|οι|τα',
  grc: 'ὁ|ἡ|τό|τὸ',
}
/** Dictionaries of these languages also put the article last: `Hund, der`. */
const ARTICLE_LAST: Record<string, RegExp> = { de: /^(?:der|die|das)$/, nl: /^(?:de|het)$/ }
const PLURAL_ARTICLE = /^(?:die|les|des|los|las|i|gli|le|de) /

const LEAD_PATTERNS = new Map(
  Object.entries(LEADS).map(([language, lead]) => [
    language,
    new RegExp(`^(?:(?:${lead})(?: ?/ ?(?:${lead}))*(?:(?<=') ?| ))+(?=.)`, 'iu'),
  ]),
)

/** Gender, number, part of speech, level, and what stands for a verb's object. */
const MARK =
  '(?:[mfnv]|nt|[Pp]l|[Ss]g|n?[mf]pl|n[mf]|mf|v[bti]|adj|adv|sth|sb|etw|jd[mn]|qq?n|qc|qqch|[ABC][12])\\.?|' +
  '(?:masc|fem|fém|neut|sing|plur|prep|prép|conj|pron|subst|sust|agg|avv|sost|irr|inv|tr|intr|s)\\.'
const MARKS = `(?:${MARK})(?:(?:[ /]|(?<=\\.))(?:${MARK})){0,3}`
/** A plural or feminine ending: `-n`, `¨-e`, `-¨er`, or a lone dash for none. */
const ENDING = `(?:[-–~]|[¨"=]-?|-[¨"=])(?:\\(?\\p{Ll}{1,5}\\)?){0,2}`
const TAIL = new RegExp(`^(?:${MARKS}|${ENDING}|\\([^()]*\\))(?=$| [-–=(]|:)`, 'u')
const LAST_MARKS = new RegExp(`(?: (?:${MARKS}|${ENDING}))+$`, 'u')
const SECOND_FORM =
  /^(?:-.*|[aeos]|[aeo]s|in|innen|e?n|[nvslt]e|euse|t?rice|ère|[\p{sc=Greek}\p{sc=Cyrillic}]{1,2})$/u
/** Textbooks of Latin print a genitive or an infinitive without its dash: `rosa, ae f.` */
const LATIN_ENDING = new RegExp(
  `^(?:ae|[ei]?i|(?:[io]n|[aeo]r|[aei]t)?is|us|(?:[ao]r|i)?um|[aei]r[ei])(?: ${MARKS})?$`,
  'u',
)
/** Also a pronunciation between slashes, and the case or mood that a word takes: `auf + Akk.` */
const BRACKETS =
  /\+ ?(?:[Aa](?:kk|cc|bl)|[Dd]at|[Gg]en|[Ii]n[fd]|[Ss]ubj|[ADG]\b)[a-z]*\.?|\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|(?<= )\/[^/ ]+\/(?= |$)/g
const SENSE_NUMBER = /(?<=\p{L})(?: ?[([]\d{1,2}[)\]]|[¹²³⁴-⁹]| [1-9]$)/u
/** `an|rufen`: where a German or Dutch verb comes apart. */
const SEPARABLE = /(?<=^\p{Ll}{2,8})[|·](?=\p{Ll}{2,}en$)/u
/** A bullet, a picture, a textbook's star, or a running number or letter. */
const MARKER =
  /^(?:(?:[-+–>]|[a-z]\)|[\p{So}\p{Co}][\p{So}\p{Sk}\p{DI}]{0,9})\s|[*•°]|\d+[.)])\s*(?=[\p{L}(¿¡])/u
/** Its commas divide no entries. Two nouns, three parts of one shape, or more parts are a list. */
export const SENTENCE =
  /^(?!\S+, \p{Lu}\S+$|(?:\S+, ){2}\S+$|(?:\S+ \S+, ){2}\S+ \S+$)[¿¡]?\p{Lu}[^,;\t\n]*(?:, [^,;\t\n]+){1,2}[.?!] *$/u
const MAX_ENTRY = 100

const trim = (text: string): string => text.trim()

/** An entry as it is shown after a round: without a sense number, and with single spaces. */
export function writtenForm(entry: string): string {
  return entry
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(SENSE_NUMBER, '')
}

/** With spaces in place of what stands in brackets, so that all else keeps its place. */
export function withoutBrackets(entry: string): string {
  return entry.replace(BRACKETS, (found) => ' '.repeat(found.length))
}

/** An entry up to its first comma, without brackets. */
function headOf(entry: string): string {
  const [head = ''] = writtenForm(entry)
    .replace(/[’‘`´ʼ]/g, "'")
    .replace(BRACKETS, '')
    .split(',')
  return head
    .replace(/ +/g, ' ')
    .trim()
    .replace(/^[¿¡]|(?<=\p{L}) ?[!?*:]+$/gu, '')
}

/** The article or the like that an entry starts with; empty if it has none. */
export function leadOf(entry: string, language: string): string {
  if (entry.length > MAX_ENTRY) return ''
  return LEAD_PATTERNS.get(language)?.exec(headOf(entry))?.[0] ?? ''
}

/** Whether an entry goes on after its comma, as `Oui, merci` does. `beau, belle` and `cara, rostro` do not. */
export function isPhrase(entry: string, language: string): boolean {
  if (!entry.includes(',') || entry.length > MAX_ENTRY) return false
  const [first = '', second, ...more] = withoutBrackets(entry).split(',').map(trim)
  if (!second || isEnding(second, language) || isTail(second, first, language)) return false
  if (/[?!]\s*$/.test(entry)) return true
  if (/^\p{Ll}+ \p{Ll}+$/u.test(`${first} ${second}`)) return false
  const start = (part: string): string => spell(headword(part, language), 'en').slice(0, 2)
  const bothLed = leadOf(first, language) !== '' && leadOf(second, language) !== ''
  return more.length === 0 && !bothLed && start(first) !== start(second)
}

/** The word of an entry that is written as in a dictionary: `l’élève (m./f.)` gives `élève`. */
export function headword(entry: string, language: string): string {
  if (/^\p{L}+$/u.test(entry) || entry.length > MAX_ENTRY) return entry
  const lead = LEAD_PATTERNS.get(language) ?? ''
  const word = headOf(entry)
    .replace(lead, '')
    .replace(LAST_MARKS, '')
    .replace(SEPARABLE, '')
    .replace(/(?<=\p{L})\.$/u, '')
  // `amigo/a` and `acteur / actrice` are one word, `cat/dog` is two.
  const [first = '', second] = word.split(/ ?[/·] ?|[*:_](?=in(?:nen)?$)/)
  const form = second?.replace(lead, '')
  const oneWord = form && (SECOND_FORM.test(form) || form.slice(0, 3) === first.slice(0, 3))
  return (oneWord ? first : word) || writtenForm(entry)
}

/** The whole forms that follow an entry's word: `ging` and `gegangen` of `gehen, ging, ist gegangen`. */
export function listedForms(entry: string, language: string): string[] {
  if (isPhrase(entry, language)) return []
  const [, ...parts] = withoutBrackets(entry).split(',').map(trim)
  return parts
    .filter((part) => !isGrammar(part, language) && !isEnding(part, language))
    .flatMap((part) => headword(part, language).match(/[\p{L}\p{M}]{3,}(?=$|\/)/gu) ?? [])
}

function isEnding(part: string, language: string): boolean {
  if (SECOND_FORM.test(part)) return true
  return language === 'la' && LATIN_ENDING.test(part.normalize('NFD').replace(/\p{M}/gu, ''))
}

/** Whether a cell only says something of a word's grammar. */
export function isGrammar(cell: string, language: string): boolean {
  return TAIL.test(cell) || headword(`${cell} x`, language) === 'x'
}

/**
 * Puts together again what a comma has cut off its word, as in `die Lampe, -n`. In a table of
 * commas, only a part that starts with a space can be such a tail.
 */
export function joinTails(parts: string[], language: string, when?: 'afterSpace'): string[] {
  const joined: string[] = []
  for (const part of parts) {
    const before = joined.at(-1)?.trim()
    const mayJoin = before && before.length < MAX_ENTRY && (!when || part.startsWith(' '))
    if (mayJoin && isTail(part.trim(), before, language)) joined.push(`${joined.pop()},${part}`)
    else joined.push(part)
  }
  return joined
}

function isTail(part: string, before: string, language: string): boolean {
  if (TAIL.test(part) || ARTICLE_LAST[language]?.test(part)) return true
  return before.includes(' ') && isPlural(part, before, language)
}

/** `die Häuser`, for `das Haus`. */
export function isPlural(part: string, entry: string, language: string): boolean {
  const stem = spell(headword(entry, language), 'en').replace(/[AEIO]$/, '')
  const plural = spell(part.replace(PLURAL_ARTICLE, '').split(/ [-–=]|:/)[0] ?? '', 'en')
  return (
    stem.length > 1 &&
    plural.startsWith(stem) &&
    /^(?:E?[NRS]?|[AIX]|[AO]S|NEN)$/.test(plural.slice(stem.length))
  )
}

/** Without what only frames an entry: a bullet or a running number, quotes. */
export function unframed(entry: string): string {
  return entry
    .trim()
    .replace(MARKER, '')
    .replace(/^(\p{L}+)\.$/u, '$1')
    .replace(/^["'“„‘‚«»](.*)["'”“’‘»«]$/, '$1')
    .trim()
}

/** The entries of a cell, each unframed. */
export function splitEntries(cell: string, language: string): string[] {
  if (/^\p{L}+$/u.test(cell) || SENTENCE.test(cell)) return [cell]
  return cell
    .split(/[;\t\n\v\f\u2028\u2029](?![^()]{0,40}\))|(?<=\p{L}) +(?=\d+[.)] ?\p{L})/u)
    .flatMap((line) => joinTails(line.split(/,(?![^()]{0,40}\))/), language))
    .map(unframed)
    .filter((entry) => entry !== '')
}
