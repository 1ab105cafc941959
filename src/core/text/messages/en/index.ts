import access from './access.json'
import app from './app.json'
import board from './board.json'
import classroom from './class.json'
import cli from './cli.json'
import computer from './computer.json'
import data from './data.json'
import daily from './daily.json'
import games from './games.json'
import guide from './guide.json'
import help from './help.json'
import hints from './hints.json'
import home from './home.json'
import importing from './import.json'
import lessons from './lessons.json'
import lists from './lists.json'
import modes from './modes.json'
import platform from './platform.json'
import play from './play.json'
import players from './players.json'
import practice from './practice.json'
import puzzles from './puzzles.json'
import reasoning from './reasoning.json'
import review from './review.json'
import settings from './settings.json'
import share from './share.json'
import sheets from './sheets.json'
import stats from './stats.json'
import techniques from './techniques.json'
import training from './training.json'

// Named one by one, because these files give the keys their types.
export default {
  // As a plain table. An ordinary object of this size takes 8 ms of every start to fill.
  __proto__: null,
  ...access,
  ...app,
  ...board,
  ...classroom,
  ...cli,
  ...computer,
  ...data,
  ...daily,
  ...games,
  ...guide,
  ...help,
  ...hints,
  ...home,
  ...importing,
  ...lessons,
  ...lists,
  ...modes,
  ...platform,
  ...play,
  ...players,
  ...practice,
  ...puzzles,
  ...reasoning,
  ...review,
  ...settings,
  ...share,
  ...sheets,
  ...stats,
  ...techniques,
  ...training,
}
