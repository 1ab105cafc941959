import { app } from 'electron'
import type { Locales } from '../../core/country'

/** Works before Electron is ready. The page cannot tell: it knows only the locales that are packed. */
export function systemLocales(): Locales {
  const [paper, time, numbers] = ['LC_PAPER', 'LC_TIME', 'LC_NUMERIC'].map(localeFor)
  return { paper, time, numbers }
}

/** Linux has a variable for each custom. Elsewhere one setting, the regional format, decides all. */
function localeFor(variable: string): string | undefined {
  const { env, platform } = process
  if (platform === 'linux') {
    const name = env.LC_ALL || env[variable] || env.LANG || ''
    return /^[a-z]{2,3}_[A-Z]{2}/.exec(name)?.[0].replace('_', '-')
  }
  const region = app.getLocaleCountryCode()
  if (!/^[A-Z]{2}$/.test(region)) return undefined
  const preferred = app.getPreferredSystemLanguages().find((tag) => tag.endsWith(`-${region}`))
  return preferred ?? `und-${region}`
}
