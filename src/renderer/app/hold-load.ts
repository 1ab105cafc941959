import { NEVER_ANSWERED } from '../../core/api/channels'

/** A start that places no focus must not leave the page loading for ever. */
const LONGEST_MS = 5000

/**
 * Keeps the page loading until something has the focus. A screen reader that finds no focus in a
 * loaded page reads it all from the top, and meanwhile takes typed letters as its own commands.
 */
export function holdLoadUntilFocus(): void {
  // A page is not loaded while it waits for an image.
  const image = Object.assign(new Image(), { src: NEVER_ANSWERED })
  const release = (): void => image.removeAttribute('src')
  setTimeout(release, LONGEST_MS)
  window.addEventListener('focusin', () => setTimeout(release), { once: true })
}
