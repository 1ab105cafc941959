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

export interface KeyTime {
  key: string
  /** From the key until its frame is on the display, in milliseconds. */
  total: number
  /** The same, less the idle wait for the display's next frame. */
  work: number
}

const IDLE_WAIT = 'RendererMainFinishedToBeginImplFrame'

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

  const times = timesIn(JSON.parse(readFileSync(traceFile, 'utf8')).traceEvents)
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
    const own = inOrder.filter(({ id2, ts }) => id2?.local === press.id2?.local && ts >= press.ts)
    const when = (name: string, ph: string): number =>
      (own.find((event) => event.name === name && event.ph === ph)?.ts ?? NaN) / 1000
    const shown = own.find(({ name, ph, ts }) => name === press.name && ph === 'e' && ts > press.ts)
    const end = (shown?.ts ?? NaN) / 1000
    const total = end - press.ts / 1000
    const idle = when(IDLE_WAIT, 'b') < end ? when(IDLE_WAIT, 'e') - when(IDLE_WAIT, 'b') : 0
    return { total, work: total - idle }
  })
}
