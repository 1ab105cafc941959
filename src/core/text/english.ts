import game from './parts/game.json'
import main from './parts/main.json'
import stats from './parts/stats.json'
import share from './parts/share.json'
import lists from './parts/lists.json'
import coach from './parts/coach.json'
import access from './parts/access.json'

export const english = { ...game, ...main, ...stats, ...share, ...lists, ...coach, ...access }
