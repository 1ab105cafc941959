import { app } from 'electron'
import { NO_COUNTRY, type Country } from '../../core/country'

const LETTER = [
  'US',
  'CA',
  'MX',
  'PH',
  'BZ',
  'CL',
  'CO',
  'CR',
  'DO',
  'GT',
  'NI',
  'PA',
  'PR',
  'SV',
  'VE',
]
/** They write a decimal point, and still separate cells with a semicolon. */
const SEMICOLON = ['CH', 'LI']

/** Works before Electron is ready. The page cannot tell: it knows only the locales that are packed. */
export function systemCountry(): Country {
  const [paper, time, numbers] = ['LC_PAPER', 'LC_TIME', 'LC_NUMERIC'].map(localeFor)
  return {
    paper: LETTER.includes(paper?.region ?? '') ? 'Letter' : NO_COUNTRY.paper,
    firstWeekday: time ? time.getWeekInfo().firstDay % 7 : NO_COUNTRY.firstWeekday,
    separator: numbers && usesSemicolon(numbers) ? ';' : NO_COUNTRY.separator,
  }
}

function usesSemicolon(locale: Intl.Locale): boolean {
  return SEMICOLON.includes(locale.region ?? '') || (0.5).toLocaleString(locale).includes(',')
}

/** Linux has a variable for each custom. Elsewhere one setting, the regional format, decides all. */
function localeFor(variable: string): Intl.Locale | undefined {
  const { env, platform } = process
  if (platform === 'linux') {
    const name = env.LC_ALL || env[variable] || env.LANG || ''
    const [, language, region] = /^([a-z]{2,3})_([A-Z]{2})/.exec(name) ?? []
    return language ? new Intl.Locale(language, { region }) : undefined
  }
  const region = app.getLocaleCountryCode()
  if (!/^[A-Z]{2}$/.test(region)) return undefined
  const preferred = app.getPreferredSystemLanguages().find((tag) => tag.endsWith(`-${region}`))
  const { language } = new Intl.Locale(preferred ?? `und-${region}`).maximize()
  return new Intl.Locale(language, { region })
}
