import type { Recipe } from '../recipe'
import { de } from './de'
import { en } from './en'
import { es } from './es'
import { fr } from './fr'
import { it } from './it'
import { nl } from './nl'

export const RECIPES: Record<string, Recipe> = { en, de, fr, es, it, nl }
