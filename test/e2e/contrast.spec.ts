import { expect, test } from './support/app'
import { closeDialogs, openScreen, SCREENS, setStage } from './support/screens'

// axe cannot judge text on felt, wood or a gradient, so here the pixels behind it are measured.

const THEMES = {
  light: { colorScheme: 'light', contrast: 'no-preference' },
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
  contrast: { colorScheme: 'dark', contrast: 'more' },
} as const

/** Runs in the page. `backdrop` is a picture of it without its text. */
async function faintTexts(backdrop: string) {
  const bytes = Uint8Array.from(atob(backdrop), (byte) => byte.charCodeAt(0))
  const picture = await createImageBitmap(new Blob([bytes]))
  const canvas = new OffscreenCanvas(innerWidth, innerHeight)
  const pixels = canvas.getContext('2d', { willReadFrequently: true })!
  pixels.drawImage(picture, 0, 0, innerWidth, innerHeight)
  const luminanceAt = (x: number, y: number) => {
    const [r, g, b] = [...pixels.getImageData(x, y, 1, 1).data]
      .map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    return 0.2126 * r + 0.7152 * g + 0.0722 * b
  }

  const root = [...document.querySelectorAll('body, [role=dialog]')].at(-1)!
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const faint: string[] = []
  let measured = 0
  while (texts.nextNode()) {
    const { parentElement: element, textContent } = texts.currentNode
    const range = new Range()
    range.selectNode(texts.currentNode)
    const [box] = range.getClientRects()
    if (!box || !textContent!.trim() || element!.closest(':disabled, .unseen, svg')) continue
    const [x, y] = [Math.floor(box.x + box.width / 2), Math.floor(box.y + box.height / 2)]
    if (!document.elementsFromPoint(x, y).includes(element!)) continue

    const { color, fontSize, fontWeight } = getComputedStyle(element!)
    const behind = luminanceAt(x, y)
    pixels.fillStyle = color
    pixels.fillRect(x, y, 1, 1)
    const [dark, light] = [behind, luminanceAt(x, y)].sort((a, b) => a - b)
    const ratio = (light + 0.05) / (dark + 0.05)
    const large = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24)
    if (ratio < (large ? 3 : 4.5)) faint.push(`${textContent!.trim()}: ${ratio.toFixed(2)}`)
    measured++
  }
  return { faint, measured }
}

test('text on the felt, the board and the tiles has WCAG AA contrast', async ({ home, launch }) => {
  const stage = await setStage(home, launch)
  const { page } = stage
  await page.evaluate(() => {
    const noText = new CSSStyleSheet()
    noText.replaceSync('* { -webkit-text-fill-color: transparent; text-shadow: none !important }')
    document.adoptedStyleSheets = [noText]
  })
  for (const name of ['home', 'statistics', 'words', 'colours', 'hint', 'higher-lower', 'won']) {
    await openScreen(stage, SCREENS[name])
    for (const [theme, media] of Object.entries(THEMES)) {
      await page.emulateMedia({ ...media, reducedMotion: 'reduce' })
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
      const backdrop = await page.screenshot({ animations: 'disabled' })
      const { faint, measured } = await page.evaluate(faintTexts, backdrop.toString('base64'))
      expect(measured).toBeGreaterThan(8)
      expect.soft(faint, `${name}, ${theme}`).toEqual([])
    }
    await closeDialogs(stage)
  }
})
