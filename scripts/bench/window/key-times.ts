import { readFileSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import type { RunningApp } from '../../setup/drive'

interface TraceEvent {
  name: string
  /** `b` begins a span, and `e` ends it. */
  ph: string
  /** In microseconds. */
  ts: number
  id2?: { local: string }
  args: { event_latency?: { event_type: string } }
}

/** Milliseconds from a key's own time stamp. */
export interface KeyTime {
  key: string
  /** Until the page has painted its frame, less the idle wait for the display's next one. */
  painted: number
  /** Until that frame has been turned into pixels and is on the display, waits included. */
  shown: number
}

const IDLE_WAIT = /^RendererMainFinishedToBeginImplFrame$/

/** Presses the keys at a quick typist's pace, and takes each one's time from Chromium's trace. */
export async function timeKeys(
  { app, page }: RunningApp,
  keys: string[],
  traceFile: string,
): Promise<KeyTime[]> {
  await app.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({ included_categories: ['input'], excluded_categories: ['*'] }),
  )
  for (const [press, key] of keys.entries()) {
    // No multiple of a frame.
    await pause(120 + (press % 17))
    await page.keyboard.press(key)
  }
  await pause(500)
  await app.evaluate(({ contentTracing }, file) => contentTracing.stopRecording(file), traceFile)

  const traced = timesIn(JSON.parse(readFileSync(traceFile, 'utf8')).traceEvents)
  const times = traced.filter(({ painted, shown }) => Number.isFinite(painted + shown))
  return keys.map((key, press) => {
    const time = times[press]
    if (time && times.length === keys.length) return { key, ...time }
    throw new Error(`${keys.length} keys were pressed, but ${times.length} were drawn`)
  })
}

function timesIn(events: TraceEvent[]): Omit<KeyTime, 'key'>[] {
  const inOrder = events.toSorted((a, b) => a.ts - b.ts)
  const presses = inOrder.filter(({ args }) => args.event_latency?.event_type === 'KEY_PRESSED')
  return presses.map((press) => {
    // A press and its stages share an id, which a later press may have again.
    const later = inOrder.filter(({ id2, ts }) => id2?.local === press.id2?.local && ts > press.ts)
    const own = later.slice(0, later.findIndex(({ name }) => name === press.name) + 1)
    const at = (ph: string, stage: RegExp): number => {
      const found = own.find((event) => event.ph === ph && stage.test(event.name))
      return ((found?.ts ?? NaN) - press.ts) / 1000
    }
    const painted = at('b', /^Commit$/)
    const idle = at('b', IDLE_WAIT) < painted ? at('e', IDLE_WAIT) - at('b', IDLE_WAIT) : 0
    return { painted: painted - idle, shown: at('e', /^EventLatency$/) }
  })
}
