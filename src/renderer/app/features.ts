import { classroom } from '../features/class'
import { coach } from '../features/coach'
import { commandField } from '../features/command-field'
import { computer } from '../features/computer'
import { daily } from '../features/daily'
import type { App, Feature } from '../features/feature'
import { guide } from '../features/guide'
import { help } from '../features/help'
import { home } from '../features/home'
import { lessons } from '../features/lessons'
import { lists } from '../features/lists'
import { match } from '../features/match'
import { par } from '../features/par'
import { play } from '../features/play'
import { players } from '../features/players'
import { puzzles } from '../features/puzzles'
import { review } from '../features/review'
import { settings } from '../features/settings'
import { share } from '../features/share'
import { sheets } from '../features/sheets'
import { speech } from '../features/speech'
import { stats } from '../features/stats'
import { train } from '../features/train'

/** In the order in which they are offered input, and show their views. */
export const FEATURES: ((app: App) => Feature)[] = [
  lessons,
  guide,
  coach,
  commandField,
  train,
  puzzles,
  play,
  par,
  home,
  review,
  computer,
  stats,
  classroom,
  lists,
  sheets,
  share,
  match,
  daily,
  players,
  settings,
  speech,
  help,
]
