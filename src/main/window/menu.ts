import { Menu, type BrowserWindow, type MenuItemConstructorOptions, type Point } from 'electron'
import type { MenuItem } from '../../core/api/session'

export function templateOf(
  items: MenuItem[],
  choose: (id: string) => void,
): MenuItemConstructorOptions[] {
  return items.map(({ id, label, key, items: inner, ...state }) => ({
    // Electron takes a part that is there but undefined for a wrong value.
    ...Object.fromEntries(Object.entries(state).filter(([, value]) => value !== undefined)),
    // A single & would mark a shortcut letter, and vanish from a player's name.
    label: (label ?? '').replaceAll('&', '&&'),
    ...(key && { accelerator: key, registerAccelerator: false }),
    ...(inner && { submenu: templateOf(inner, choose) }),
    ...(id !== undefined && { id }),
    ...(id !== undefined && !inner && { click: () => choose(id) }),
  }))
}

/** `at` is in the page's own pixels, which the zoom enlarges. Settles when the menu closes. */
export function showMenu(
  window: BrowserWindow,
  items: MenuItem[],
  at: Point | undefined,
  choose: (id: string) => void,
): Promise<void> {
  const zoom = window.webContents.getZoomFactor()
  const point = at && { x: Math.round(at.x * zoom), y: Math.round(at.y * zoom) }
  const menu = Menu.buildFromTemplate(templateOf(items, choose))
  return new Promise((callback) => menu.popup({ window, ...point, callback }))
}
