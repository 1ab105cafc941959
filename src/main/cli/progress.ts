const REDRAW_MS = 500

/** Keeps a line up to date on standard error while work goes on, if that is a terminal. */
export async function withProgress<T>(line: () => string, work: () => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work()
  const draw = (text: string): boolean => process.stderr.write(`\r\x1b[K${text}`)
  const timer = setInterval(() => draw(line()), REDRAW_MS)
  try {
    return await work()
  } finally {
    clearInterval(timer)
    draw('')
  }
}
