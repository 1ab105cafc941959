/** A start that places no focus must not leave the page loading for ever. */
const LONGEST_MS = 5000

/**
 * Keeps the page loading until something has the focus. A screen reader that finds no focus in a
 * loaded page reads it all from the top, and meanwhile takes typed letters as its own commands.
 */
export function holdLoadUntilFocus(): void {
  // A page is not loaded while one of its frames is open for writing.
  const frame = document.head.appendChild(document.createElement('iframe'))
  frame.contentDocument?.open()
  const release = (): void => {
    frame.contentDocument?.close()
    frame.remove()
  }
  setTimeout(release, LONGEST_MS)
  window.addEventListener('focusin', () => setTimeout(release), { once: true })
}
