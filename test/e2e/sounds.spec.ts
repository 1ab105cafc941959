import { join } from 'node:path'
import { build } from 'vite'
import { expect, test } from './support/app'
import { guess, ready } from './support/game'

const peak = (samples: number[]) => samples.reduce((top, one) => Math.max(top, Math.abs(one)), 0)

/** The pitch of each stretch of sound between silences of 20 ms, by its zero crossings. */
function pitchesIn(samples: number[], rate: number) {
  const tones: { from: number; to: number }[] = []
  samples.forEach((sample, at) => {
    if (Math.abs(sample) < 0.001) return
    if (at - (tones.at(-1)?.to ?? -Infinity) > rate * 0.02) tones.push({ from: at, to: at })
    tones.at(-1)!.to = at
  })
  return tones.map(({ from, to }) => {
    const rises = samples
      .slice(from, to)
      .filter((one, at) => one <= 0 && samples[from + at + 1] > 0)
    return (rises.length * rate) / (to - from)
  })
}

/** 1 for the same wave at any volume, 0 for unrelated ones. */
function likeness(a: number[], b: number[]) {
  const dot = (x, y) => x.reduce((sum, one, at) => sum + one * (y[at] ?? 0), 0)
  return Math.abs(dot(a, b)) / Math.sqrt(dot(a, a) * dot(b, b))
}

test('the sounds are audible, unclipped and different, and pins can be counted', async ({
  launch,
}) => {
  const entry = join(import.meta.dirname, 'support/render-sounds.ts')
  const [bundle] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry, name: 'bundle', formats: ['iife'] } },
  })
  const { page } = await launch()
  const { rate, sounds }: { rate: number; sounds: Record<string, number[]> } = JSON.parse(
    await page.evaluate(`${bundle.output[0].code}; bundle.renderAll()`),
  )

  const all = Object.entries(sounds)
  expect(Object.keys(sounds)).toEqual(expect.arrayContaining(['place', 'refusal', 'win', 'loss']))
  for (const [name, samples] of all) {
    expect(peak(samples), name).toBeGreaterThan(0.1)
    expect(peak(samples), name).toBeLessThan(0.7)
  }

  const isClue = (name: string) => /^\d\+\d$/.test(name) && name !== '0+0'
  for (const [name, samples] of all.filter(([name]) => isClue(name))) {
    const [black, white] = name.split('+').map(Number)
    const heard = pitchesIn(samples, rate).map((hertz) => {
      if (hertz < 400) return 'low'
      return hertz > 800 ? 'high' : 'unclear'
    })
    expect(heard, name).toEqual([...Array(black).fill('low'), ...Array(white).fill('high')])
  }

  const byField = pitchesIn(sounds.easy, rate).map((hertz) => {
    if (hertz < 250) return '-'
    return hertz < 400 ? 'b' : 'w'
  })
  expect(byField.join('')).toBe('w-b--bww-')

  const single = all.filter(([name]) => !isClue(name) || name === '1+0' || name === '0+1')
  for (const [index, [name, samples]] of single.entries()) {
    for (const [other, its] of single.slice(index + 1)) {
      expect(likeness(samples, its), `${name} and ${other}`).toBeLessThan(0.5)
    }
  }
})

test('a game plays its sounds, rests when idle, and F7 switches them off', async ({ launch }) => {
  const { page } = await launch({ args: ['--secret', 'THIS'] })
  await ready(page)
  const tones = await page.evaluateHandle(() => {
    const started: OscillatorNode[] = []
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      started.push(this)
      start.call(this, when)
    }
    return started
  })
  // Sounds start after the next paint.
  const count = () =>
    tones.evaluate(async (all) => {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
      return all.length
    })

  // Four clicks, then three pins.
  await guess(page, 'THAI')
  await expect.poll(count).toBe(7)
  const state = () => tones.evaluate(([first]) => first.context.state)
  await expect.poll(state).toBe('running')
  await expect.poll(state).toBe('suspended')
  await page.keyboard.press('T')
  await expect.poll(state).toBe('running')

  await page.keyboard.press('F7')
  await guess(page, 'HIS')
  expect(await count()).toBe(8)
})
