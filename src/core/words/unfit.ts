import de from '../../../wordlists/de/unfit.json' with { type: 'json' }
import en from '../../../wordlists/en/unfit.json' with { type: 'json' }
import es from '../../../wordlists/es/unfit.json' with { type: 'json' }
import fr from '../../../wordlists/fr/unfit.json' with { type: 'json' }
import it from '../../../wordlists/it/unfit.json' with { type: 'json' }
import nl from '../../../wordlists/nl/unfit.json' with { type: 'json' }

/** Each entry is a regular expression, in which `*` is any letters and `~` any of the endings. */
function patternOf({ endings, slurs, obscenities }: typeof en): RegExp {
  const entries = [...slurs, ...obscenities].join(' ').replaceAll(' ', '|')
  const source = entries.replaceAll('~', `(${endings})?`).replaceAll('*', '.*')
  return new RegExp(`^(${source})$`, 'i')
}

const LISTS = new Map<string | undefined, typeof en>(Object.entries({ de, en, es, fr, it, nl }))
const patterns = new Map<typeof en, RegExp>()

/** A slur or an obscenity, as the board spells it. A player may type one; Pinwise never shows one. */
export function isUnfit(word: string, language: string | undefined): boolean {
  const list = LISTS.get(language) ?? en
  if (!patterns.has(list)) patterns.set(list, patternOf(list))
  return patterns.get(list)!.test(word)
}

/** Three letters turn up anywhere by chance, and nobody reads them as a word there. */
const SHORTEST_SEEN = 4

/** For letters that are no word of a list, such as two words side by side: also within them. */
export function hidesUnfit(letters: string, language: string | undefined): boolean {
  for (let from = 0; from < letters.length; from++) {
    for (let to = from + SHORTEST_SEEN; to <= letters.length; to++) {
      if (isUnfit(letters.slice(from, to), language)) return true
    }
  }
  return isUnfit(letters, language)
}
