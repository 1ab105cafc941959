import { createContext } from 'svelte'
import type { Translator } from '../../core/text/translator'

/** All that the board takes from its surroundings. A view follows when the language changes. */
export const [useTranslator, provideTranslator] = createContext<Translator>()
