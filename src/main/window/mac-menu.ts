import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Translator } from '../../core/text/translator'

const APP = ['about', '-', 'services', '-', 'hide', 'hideOthers', 'unhide', '-', 'quit'] as const
const EDIT = ['undo', 'redo', '-', 'cut', 'copy', 'paste', 'selectAll'] as const
const WINDOW = ['minimize', 'zoom', '-', 'close'] as const

let language: string | undefined

/** Only macOS has a menu bar: there the keys for copy, paste, close and quit work through it. */
export function showMacMenu(t: Translator): void {
  if (t.language === language) return
  language = t.language
  // A role brings its action and its key, but an English label.
  const items = (roles: typeof APP | typeof EDIT | typeof WINDOW): Item[] =>
    roles.map((role) => (role === '-' ? { type: 'separator' } : { role, label: t(`mac.${role}`) }))
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { label: 'Pinwise', submenu: items(APP) },
      { label: t('mac.edit'), submenu: items(EDIT) },
      { label: t('mac.window'), role: 'window', submenu: items(WINDOW) },
    ]),
  )
}
