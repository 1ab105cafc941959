import { expect, type Page } from '@playwright/test'
import { runApp, type RunningApp } from '../../../scripts/setup/drive'
import { ready } from './game'

/** The page in CSS pixels: each window less the frame and the task bar that Windows takes. */
export const SIZES = {
  usual: [844, 741],
  fullHd: [1920, 1009],
  smallest: [420, 560],
  laptopZoomed: [683, 348],
} as const

export async function resize({ app, page }: RunningApp, size: readonly [number, number]) {
  await app.evaluate(({ BrowserWindow }, [width, height]) => {
    const [window] = BrowserWindow.getAllWindows()
    window.setMinimumSize(0, 0)
    window.setContentSize(width, height)
  }, size)
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual(size)
}

/** Opens a game in the running window, as a second start does. */
export async function handOver(home: string, { page, dataDir }: RunningApp, ...args: string[]) {
  const before = await page.locator('main .tray').elementHandle()
  await runApp(home, { dataDir, args, env: { DISPLAY: process.env.DISPLAY } })
  await before?.waitForElementState('hidden')
  await ready(page)
}

/** How many of these parts of the board can be seen whole, without scrolling. */
export function inView(page: Page, selector: string) {
  return page
    .locator('main')
    .locator(selector)
    .evaluateAll(
      (parts) =>
        new Promise<number>((counted) => {
          if (parts.length === 0) return counted(0)
          const observer = new IntersectionObserver((seen) => {
            observer.disconnect()
            counted(seen.filter(({ intersectionRatio }) => intersectionRatio > 0.97).length)
          })
          for (const part of parts) observer.observe(part)
        }),
    )
}
