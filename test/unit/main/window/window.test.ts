import fc from 'fast-check'
import { join, resolve } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { reviveAfterCrashes } from '../../../../src/main/window/crashes'
import { templateOf } from '../../../../src/main/window/menu'
import { fileOf } from '../../../../src/main/window/pages'
import { areaFor, fitInto, zoomed } from '../../../../src/main/window/placement'

vi.mock('electron', () => ({}))

describe('the window’s place', () => {
  const main = { x: 0, y: 30, width: 1920, height: 1050 }
  const left = { x: -1280, y: 0, width: 1280, height: 720 }
  const smallest = { width: 420, height: 560 }
  const place = (wanted?: typeof main) => fitInto(areaFor(wanted, [main, left]), wanted, smallest)

  test('is the middle of the main screen at first', () => {
    expect(place()).toEqual({ x: 530, y: 165, width: 860, height: 780 })
  })

  test('grows with the zoom as far as the screen allows, and comes back', () => {
    const laptop = { x: 0, y: 0, width: 1366, height: 728 }
    const zoom = (bounds, from, to, area = laptop) =>
      fitInto(area, zoomed(bounds, area, from, to), smallest)
    const usual = fitInto(laptop, undefined, smallest)
    expect(zoom(usual, 1, 1.25)).toEqual({ x: 146, y: 0, width: 1075, height: 728 })
    expect(zoom(usual, 1, 2)).toEqual(laptop)
    expect(zoom(laptop, 2, 1)).toEqual(usual)
    const small = { x: 700, y: 300, width: 500, height: 560 }
    expect(zoom(zoom(small, 1, 1.5, main), 1.5, 1, main)).toEqual(small)
  })

  test('stays on a second screen, and comes back from one that is gone', () => {
    const size = { width: 600, height: 600 }
    expect(place({ x: -900, y: 20, ...size })).toEqual({ x: -900, y: 20, ...size })
    expect(place({ x: 4000, y: 20, ...size })).toEqual({ x: 660, y: 255, ...size })
  })

  test('is always wholly on one screen', () => {
    const [at, side] = [fc.integer({ min: -5000, max: 5000 }), fc.integer({ min: 1, max: 5000 })]
    fc.assert(
      fc.property(fc.record({ x: at, y: at, width: side, height: side }), (wanted) => {
        const { x, y, width, height } = place(wanted)
        const holds = (area: typeof main) =>
          x >= area.x &&
          y >= area.y &&
          x + width <= area.x + area.width &&
          y + height <= area.y + area.height
        return width >= 420 && height >= 560 && [main, left].some(holds)
      }),
    )
  })
})

test('a menu shows names as typed, and its keys without taking them from the page', () => {
  const choose = vi.fn()
  const items = [{ id: 'p', label: 'Tom & Jo', key: 'F3', checked: undefined }]
  const [entry] = templateOf([{ label: 'Player', items }], choose)[0]?.submenu as [
    { click(): void },
  ]
  expect(entry).toStrictEqual({
    id: 'p',
    label: 'Tom && Jo',
    accelerator: 'F3',
    registerAccelerator: false,
    click: expect.any(Function),
  })
  entry.click()
  expect(choose).toHaveBeenCalledExactlyOnceWith('p')
})

test('only the pages’ own files are served', () => {
  const out = resolve('out')
  expect(fileOf('pinwise://app/assets/a%20b.js?x', out)).toBe(join(out, 'renderer/assets/a b.js'))
  expect(fileOf('pinwise://manual/index.html', out)).toBe(join(out, 'manual/index.html'))
  for (const address of ['app/..%2fmain/index.js', 'main/index.js', 'app/%']) {
    expect(fileOf(`pinwise://${address}`, out)).toBeNull()
  }
})

test.each([true, false])('a page is reloaded if it was lost before the watch: %s', async (lost) => {
  const webContents = { on: vi.fn(), isCrashed: () => lost, reload: vi.fn() }
  const onCrash = vi.fn()
  reviveAfterCrashes({ webContents, isDestroyed: () => false } as never, vi.fn(), onCrash)
  expect(onCrash).toHaveBeenCalledTimes(+lost)
  await vi.waitFor(() => expect(webContents.reload).toHaveBeenCalledTimes(+lost))
})
