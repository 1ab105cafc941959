import { MediaQuery } from 'svelte/reactivity'
import type { Session } from '../shared/session.svelte'

const dark = new MediaQuery('prefers-color-scheme: dark')
const moreContrast = new MediaQuery('prefers-contrast: more')
const lessMotion = new MediaQuery('prefers-reduced-motion: reduce')

/** Keeps the page's root in step with the settings and the system, for the style sheets to read. */
export function followAppearance(session: Session): void {
  $effect.pre(() => {
    const { theme, zoom, reduceMotion } = session.settings
    const root = document.documentElement
    const system = moreContrast.current ? 'contrast' : dark.current ? 'dark' : 'light'
    root.lang = session.t.language
    root.dataset.theme = theme === 'system' ? system : theme
    root.dataset.motion = reduceMotion || lessMotion.current ? 'reduced' : 'full'
    root.toggleAttribute('data-zoomed', zoom > 1)
    root.style.setProperty('--zoom', String(zoom))
  })
}
