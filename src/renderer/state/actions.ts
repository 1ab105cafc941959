import { COMMANDS, isEnabled, labelOf, type CommandId, type Toggle } from '../../core/commands'
import { ZOOM_STEPS, type Settings } from '../../core/settings'
import { keyName } from '../../core/text/names'
import { say } from '../audio/announcer.svelte'
import { readDraft, readStatus, repeatClue, spellRow } from '../audio/reading'
import { coach } from '../coach/coach.svelte'
import { api, IS_MAC } from './api'
import { dialogs } from './dialogs.svelte'
import { showMenu } from './menu'
import { endGame } from './moves'
import { refreshUntouched, restart } from './opening'
import { session, t } from './session.svelte'
import { table } from './table.svelte'
import { erase } from './typing'

/** What each command does. Whatever is not needed for the first row is loaded on first use. */
const ACTIONS: Record<CommandId, () => unknown> = {
  newGame: () => (table.play ? restart(table.play) : run('chooseGame')),
  chooseGame: () => dialogs.open(() => import('../views/choose/ChooseDialog.svelte')),
  endGame,
  erase,
  hint: () => coach.nextHint(),
  notes: () => coach.toggleNotes(),
  review: () =>
    table.round &&
    dialogs.open(() => import('../coach/ReviewDialog.svelte'), { round: table.round }),
  tips: () => toggle('tips'),
  keyboard: () => toggle('keyboard'),
  speech: () => toggle('speech'),
  sounds: () => toggle('sounds'),
  repeatClue,
  spellRow,
  readDraft,
  readStatus,
  statistics: () => dialogs.open(() => import('../views/stats/StatsDialog.svelte')),
  exportCsv: async () => (await import('../views/stats/actions')).exportCsv(),
  importCsv: async () => (await import('../views/stats/actions')).importCsv(),
  challenge: () => dialogs.open(() => import('../views/share/ChallengeDialog.svelte')),
  enterCode: () => dialogs.open(() => import('../views/share/EnterCodeDialog.svelte')),
  copyResult: async () => (await import('../views/share/actions')).copyResult(),
  twoPlayers: () => dialogs.open(() => import('../views/share/DuelDialog.svelte')),
  computerGuesses: () => dialogs.open(() => import('../coach/ComputerDialog.svelte')),
  ownLists: () => dialogs.open(() => import('../views/lists/ListsDialog.svelte')),
  players: () => dialogs.open(() => import('../views/PlayersDialog.svelte')),
  settings: () => dialogs.open(() => import('../views/SettingsDialog.svelte')),
  zoomIn: () => zoom(ZOOM_STEPS.find((step) => step > session.settings.zoom)),
  zoomOut: () => zoom(ZOOM_STEPS.findLast((step) => step < session.settings.zoom)),
  zoomReset: () => zoom(1),
  menu: () => showMenu(document.activeElement),
  help: () => dialogs.open(() => import('../views/help/HelpDialog.svelte')),
  quit: () => api.quit(),
}

/** Commands under way, so that a second F1 does not open Help over Help. */
const running = new Set<CommandId>()

export async function run(id: CommandId): Promise<void> {
  if (!isEnabled(id, table.situation) || (running.has(id) && dialogs.isOpen)) return
  running.add(id)
  try {
    await ACTIONS[id]()
  } finally {
    running.delete(id)
  }
}

/** Changes settings, and lets an untouched round follow them. */
export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  if ('language' in changes) table.remark = null
  await session.change(changes)
  await refreshUntouched()
}

export function shownKey(accelerator: string): string {
  return keyName(t, accelerator, IS_MAC)
}

/** `Hint (F5)`, for a button's tooltip. */
export function tooltipOf(id: CommandId): string {
  const command = t(labelOf(id))
  const key = COMMANDS[id].keys?.[0]
  return key ? t('command.withKey', { command, key: shownKey(key) }) : command
}

function toggle(setting: Toggle): void {
  const on = !session.settings[setting]
  void session.change({ [setting]: on })
  report(t(on ? 'command.switchedOn' : 'command.switchedOff', { command: t(labelOf(setting)) }))
}

function zoom(factor: number = session.settings.zoom): void {
  void session.change({ zoom: factor })
  report(t('command.zoomed', { zoom: factor }))
}

function report(text: string): void {
  if (dialogs.isOpen) say(text)
  else table.tell(text)
}
