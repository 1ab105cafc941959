// Bundled into the window by sounds.spec.ts, where Web Audio is the real one.
import { clueNotes, lengthOf, SOUNDS, type Note } from '../../../src/renderer/shared/sounds/notes'
import { playNotes } from '../../../src/renderer/shared/sounds/synth'

const RATE = 16_000

async function render(notes: Note[]) {
  const context = new OfflineAudioContext(1, Math.ceil((lengthOf(notes) + 0.05) * RATE), RATE)
  playNotes(context.destination, notes, 0)
  return [...(await context.startRendering()).getChannelData(0)]
}

const sounds: Record<string, Note[]> = { ...SOUNDS }
for (const way of ['low', 'high', 'correct'] as const) sounds[way] = clueNotes(way)
for (let black = 0; black <= 6; black++) {
  for (let white = 0; black + white <= 6; white++) {
    sounds[`${black}+${white}`] = clueNotes({ black, white })
  }
}
const fields = ['white', null, 'black', null, null, 'black', 'white', 'white', null] as const
sounds.easy = clueNotes({ black: 2, white: 3, fields: [...fields] })

/** As JSON, which leaves the page far faster than arrays do. */
export async function renderAll() {
  const rendered = Object.entries(sounds).map(async ([name, notes]) => [name, await render(notes)])
  return JSON.stringify({ rate: RATE, sounds: Object.fromEntries(await Promise.all(rendered)) })
}
