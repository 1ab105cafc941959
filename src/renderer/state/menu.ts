import type { MenuItem } from '../../core/api/session'
import { COMMANDS, isEnabled, labelOf, MENU, type CommandId } from '../../core/commands'
import { languageName, LANGUAGES } from '../../core/text/languages'
import { playerName } from '../../core/text/names'
import { changeSettings, run } from './actions'
import { api } from './api'
import { clock } from './clock.svelte'
import { dialogs } from './dialogs.svelte'
import { notices } from './notices.svelte'
import { changePlayers } from './players'
import { session, t } from './session.svelte'
import { table } from './table.svelte'

const LINE: MenuItem = { type: 'separator' }

export function menuItems(): MenuItem[] {
  const submenus = { player: playerMenu, language: languageMenu }
  return MENU.flatMap((group) => [
    LINE,
    ...group.map((id) => (id === 'player' || id === 'language' ? submenus[id]() : commandItem(id))),
  ]).slice(1)
}

/** Opens the menu under an element, or else at the mouse. */
export async function showMenu(under?: Element | null): Promise<void> {
  if (under && session.settings.speech) {
    // The system draws a native menu, so the built-in voice cannot follow it.
    return dialogs.open(() => import('../views/access/MenuDialog.svelte'))
  }
  const box = under?.getBoundingClientRect()
  clock.menuOpen = true
  try {
    await api.showMenu({ items: menuItems(), at: box && { x: box.left, y: box.bottom } })
  } finally {
    clock.menuOpen = false
  }
}

export async function chooseMenuItem(item: string): Promise<void> {
  const [kind = '', value = ''] = item.split(/:(.*)/s)
  if (kind === 'language') return changeSettings({ language: value })
  if (kind === 'player' || !COMMANDS[value as CommandId].anywhere) dialogs.closeAll()
  if (kind === 'command') return run(value as CommandId)
  const switched = await changePlayers(() => api.switchPlayer(value))
  if (!switched.ok) notices.add(switched.error)
}

function commandItem(id: CommandId): MenuItem {
  const { keys, toggle } = COMMANDS[id]
  return {
    id: `command:${id}`,
    label: t(labelOf(id)),
    key: keys?.[0],
    enabled: isEnabled(id, table.situation),
    ...(toggle && { type: 'checkbox', checked: session.settings[toggle] }),
  }
}

function playerMenu(): MenuItem {
  const players = session.players.map((player) =>
    choice(`player:${player.id}`, playerName(t, player), player.id === session.player.id),
  )
  return {
    type: 'submenu',
    label: t('menu.player'),
    items: [...players, LINE, commandItem('players')],
  }
}

function languageMenu(): MenuItem {
  const items = LANGUAGES.map((language) =>
    choice(`language:${language}`, languageName(language), language === session.language),
  )
  return { type: 'submenu', label: t('menu.language'), items }
}

function choice(id: string, label: string, checked: boolean): MenuItem {
  return { id, label, type: 'radio', checked }
}
