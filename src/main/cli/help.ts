import { ALL_GAMES } from '../../core/game/games'
import { TECHNIQUES } from '../../core/game/techniques'
import { LANGUAGES, loadTranslator } from '../../core/text/languages'
import { FLAG_NAMES, FLAGS, spelling, type FlagName } from './flags'

const WIDTH = 80
const INDENT = 24

function wrap(text: string, indent: number): string {
  const line = new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')
  return (text.match(line) ?? []).join(`\n${' '.repeat(indent)}`)
}

export async function helpText(language: string): Promise<string> {
  const t = await loadTranslator(language)
  const values = { languages: LANGUAGES.join(', '), techniques: TECHNIQUES.join(', ') }
  const entry = (name: FlagName): string =>
    `  ${spelling(name)} ${FLAGS[name] ?? ''}`.padEnd(INDENT) +
    wrap(t(`cli.help.${name}`, values), INDENT)
  const firstCommand = FLAG_NAMES.indexOf('exportCsv')
  return [
    [t('cli.help.usage')],
    [t('cli.help.playing'), ...FLAG_NAMES.slice(0, firstCommand).map(entry)],
    [t('cli.help.commands'), ...FLAG_NAMES.slice(firstCommand).map(entry)],
    [t('cli.help.games'), `  ${wrap(ALL_GAMES.map(({ id }) => id).join(' '), 2)}`],
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}
