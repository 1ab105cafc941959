import type { Rectangle, Size } from 'electron'

export type Placement = Rectangle & { maximized: boolean }

export const USUAL_SIZE = { width: 860, height: 780 } as const

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** The work area that shows most of the window, or else the first, which is the main screen's. */
export function areaFor(
  wanted: Rectangle | undefined,
  areas: [Rectangle, ...Rectangle[]],
): Rectangle {
  if (!wanted) return areas[0]
  return areas.reduce((best, area) => (overlap(wanted, area) > overlap(wanted, best) ? area : best))
}

/** The window grows and shrinks with the zoom, about its middle, so that its page keeps its layout. */
export function zoomed(bounds: Rectangle, area: Size, from: number, to: number): Rectangle {
  const side = (name: keyof Size): number => {
    const scaled = (bounds[name] * to) / from
    // A side that the screen has cut short stays while the usual window would need all of it.
    const least = bounds[name] >= area[name] - 1 ? Math.min(area[name], USUAL_SIZE[name] * to) : 0
    return Math.round(Math.max(scaled, least))
  }
  const [width, height] = [side('width'), side('height')]
  const x = bounds.x + Math.trunc((bounds.width - width) / 2)
  return { x, y: bounds.y + Math.trunc((bounds.height - height) / 2), width, height }
}

/** Puts the whole window inside the area: where it was if it can, and else in the middle. */
export function fitInto(area: Rectangle, wanted: Rectangle | undefined, smallest: Size): Rectangle {
  const size = wanted ?? USUAL_SIZE
  const width = Math.min(area.width, Math.max(smallest.width, size.width))
  const height = Math.min(area.height, Math.max(smallest.height, size.height))
  const seen = wanted && overlap(wanted, area) > 0 ? wanted : undefined
  const along = (start: number, room: number, at = start + room / 2): number =>
    Math.round(Math.max(start, Math.min(start + room, at)))
  return {
    x: along(area.x, area.width - width, seen?.x),
    y: along(area.y, area.height - height, seen?.y),
    width,
    height,
  }
}

/** What was kept, if it is one. */
export function placementIn(kept: unknown): Placement | undefined {
  const { x, y, width, height, maximized } = (kept ?? {}) as Placement
  const isSound = [x, y, width, height].every(
    (it) => Number.isInteger(it) && Math.abs(it) <= 100_000,
  )
  return isSound ? { x, y, width, height, maximized: maximized === true } : undefined
}
