/** Puts off work that the next frame does not need, and that would delay it. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work))
}
