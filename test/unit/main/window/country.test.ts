import { afterEach, expect, test, vi } from 'vitest'
import { countryOf } from '../../../../src/core/country'
import { systemLocales } from '../../../../src/main/window/locales'

const app = vi.hoisted(() => ({}))
vi.mock('electron', () => ({ app }))

const systemCountry = () => countryOf(systemLocales())
const { platform } = process
const runOn = (value) => Object.defineProperty(process, 'platform', { value })

afterEach(() => {
  runOn(platform)
  vi.unstubAllEnvs()
})

function onLinux(variables) {
  runOn('linux')
  for (const name of ['LC_ALL', 'LC_PAPER', 'LC_TIME', 'LC_NUMERIC', 'LANG'])
    vi.stubEnv(name, variables[name])
  return systemCountry()
}

test.each([
  ['sv', 'SE', 'A4', 1, ';'],
  ['pt', 'BR', 'A4', 0, ';'],
  ['es', 'MX', 'Letter', 0, ','],
  ['en', 'US', 'Letter', 0, ','],
  ['en', 'GB', 'A4', 1, ','],
  ['de', 'CH', 'A4', 1, ';'],
])('%s-%s has its paper, weekday and separator', (language, region, ...customs) => {
  const [paper, firstWeekday, separator] = customs
  const country = { paper, firstWeekday, separator }
  expect(onLinux({ LANG: `${language}_${region}.UTF-8` })).toEqual(country)

  runOn('win32')
  app.getLocaleCountryCode = () => region
  app.getPreferredSystemLanguages = () => ['en-US']
  expect(systemCountry()).toEqual(country)
})

test('on Linux each custom follows its own variable', () => {
  expect(onLinux({ LANG: 'en_US.UTF-8', LC_PAPER: 'de_DE.UTF-8', LC_TIME: 'ar_EG' })).toEqual({
    paper: 'A4',
    firstWeekday: 6,
    separator: ',',
  })
  expect(onLinux({ LC_ALL: 'C.UTF-8', LANG: 'en_US' })).toEqual({
    paper: 'A4',
    firstWeekday: 1,
    separator: ',',
  })
})
