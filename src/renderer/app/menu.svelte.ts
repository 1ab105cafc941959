import type { MenuItem } from '../../core/api/session'
import { COMMANDS, labelOf, MENU, type CommandId } from '../../core/commands'
import { languageLabel, LANGUAGES } from '../../core/text/languages'
import { playerName } from '../../core/wording/names'
import type { App } from '../features/feature'

const LINE: MenuItem = { type: 'separator' }

/** The right-click menu. */
export class Menu {
  isOpen = $state(false)

  constructor(private readonly app: App) {}

  /** Opens it under an element, or else at the mouse. */
  async show(under?: Element | null): Promise<void> {
    const { api, session, dialogs } = this.app
    const items = itemsOf(this.app, MENU)
    if (under && session.settings.speech) {
      // The system draws a native menu, so the built-in voice cannot follow it.
      const onchoose = (id: string): void => void this.choose(id)
      return dialogs.open(() => import('./MenuDialog.svelte'), { items, onchoose })
    }
    const box = under?.getBoundingClientRect()
    this.isOpen = true
    try {
      await api.showMenu({ items, at: box && { x: box.left, y: box.bottom } })
    } finally {
      this.isOpen = false
    }
  }

  async choose(item: string): Promise<void> {
    const { api, game, dialogs, commands, notices } = this.app
    const [kind = '', value = ''] = item.split(/:(.*)/s)
    if (kind === 'language') return game.changeSettings({ language: value })
    if (kind === 'player' || !dialogs.allow(value as CommandId)) dialogs.closeAll()
    if (kind === 'command') return commands.run(value as CommandId)
    const switched = await game.players.change(() => api.switchPlayer(value))
    if (!switched.ok) notices.add(switched.error)
  }
}

function itemsOf(app: App, groups: typeof MENU): MenuItem[] {
  const itemOf = (entry: (typeof MENU)[number][number]): MenuItem => {
    if (entry === 'player') return playerMenu(app)
    if (entry === 'language') return languageMenu(app)
    if (typeof entry === 'string') return commandItem(app, entry)
    return { type: 'submenu', label: app.t(entry.label), items: itemsOf(app, entry.groups) }
  }
  return groups.flatMap((group) => [LINE, ...group.map(itemOf)]).slice(1)
}

function commandItem({ t, commands, session }: App, id: CommandId): MenuItem {
  const { keys, toggle } = COMMANDS[id]
  return {
    id: `command:${id}`,
    label: t(labelOf(id)),
    key: keys?.[0],
    enabled: commands.isEnabled(id),
    ...(toggle && { type: 'checkbox', checked: session.settings[toggle] }),
  }
}

function playerMenu(app: App): MenuItem {
  const { t, session } = app
  const players = session.players.map((player) =>
    choice(`player:${player.id}`, playerName(t, player), player.id === session.player.id),
  )
  return {
    type: 'submenu',
    label: t('menu.player'),
    items: [...players, LINE, commandItem(app, 'players')],
  }
}

function languageMenu({ t, session }: App): MenuItem {
  const items = LANGUAGES.map((language) =>
    choice(`language:${language}`, languageLabel(language), language === session.language),
  )
  return { type: 'submenu', label: t('menu.language'), items }
}

function choice(id: string, label: string, checked: boolean): MenuItem {
  return { id, label, type: 'radio', checked }
}
