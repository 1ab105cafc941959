import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '../../../../src/core/text/languages'

const readAll = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
const messagesOf = (language) =>
  readAll(`src/core/text/messages/${language}`, /\.json$/).flatMap((text) =>
    Object.entries<string>(JSON.parse(text)),
  )
/** The lines of the manual's translated pages. */
const manualOf = (language) =>
  (language === 'en' ? [] : readAll(`docs/player/${language}`, /\.md$/))
    .flatMap((page) => page.split('\n'))
    .map((line) => ['manual', line])
const anyWord = (words) => new RegExp(`(?<![\\p{L}{])(${words})(?!\\p{L})`, 'iu')

/** Rivals of the terms in docs/dev/glossary.md. */
const RIVALS = {
  en: 'attempts?|mend|sitting|slip|second try|colors?',
  de: 'Spiel beenden|Bestwerte?|Geheimcode|Geheimnis|kein Tipp|# Tipps?|richtigen? Platz',
  es: 'muy (bajo|alto)|ordenador|juego de palabras|una jugada|rompecabezas|sitio correcto',
  fr: 'jeu de mots|propositions?|mauvaises? réponses?|casse-tête|ces? réglages?',
  it: 'gioco di parole|(il|questo) turno|proposta|rompicap[io]|rispost[ae] sbagliat[ae]',
  nl: 'spel stoppen|gok(ken)?|elk vakje|woordspel|juiste plaats',
}
const OTHER_ADDRESS = {
  de: /(?<=[\p{Ll},] )(Sie|Ihnen|Ihre?[mnrs]?)(?!\p{L})/u,
  es: anyWord('usted|ustedes'),
  fr: anyWord('tu|toi|ton|ta|tes|choisis|appuie|clique'),
  it: anyWord('lei|voi'),
  nl: anyWord('u|uw'),
}
const BAD_TYPOGRAPHY = {
  en: /[„«»‘"]|\.\.\./,
  de: /[”«»‘"]|\.\.\.|\p{L}…/u,
  es: /[„“”‘"]|\.\.\./,
  fr: /[„“”‘"]|\.\.\.|«(?!\u00a0)|(?<!\u00a0)(»|[:;?!](?=[ }]|$))/,
  it: /[„“”‘"]|\.\.\./,
  nl: /[„“”«»"]|\.\.\./,
}

describe.each(LANGUAGES)('%s', (language) => {
  const matching = (pattern) =>
    [...messagesOf(language), ...manualOf(language)].filter(([, text]) => pattern.test(text))

  test('uses no rival of a term in the glossary', () => {
    expect(matching(anyWord(RIVALS[language]))).toEqual([])
  })

  test('has its own quotes and spacing', () => {
    expect(matching(BAD_TYPOGRAPHY[language])).toEqual([])
  })

  if (language === 'en') return
  test('addresses the player in one way', () => {
    expect(matching(OTHER_ADDRESS[language])).toEqual([])
  })
})

// messages.test.ts asks the other languages for a singular wherever English has one.
test('a count before a plural noun has a singular, unless it is never 1', () => {
  const NEVER_ONE = ['length', 'min', 'max', 'limit', 'most', 'lives', 'tries', 'levels', 'seconds']
  const NEVER_ONE_IN = [
    /^rule\.(digits|colours)$/,
    /^reason\.(add|clash\.(overfull|unfilled))$/,
    /^custom\.fault\.tooFewSymbols$/,
    /^(puzzle|cli\.rows)\.several$/,
    /^(computer\.tooMany|solve\.progress|stats\.bad\.long|lists\.warning\.few)$/,
  ]
  const COUNTED =
    /\{(\w+)(?:, number)?\} (?:possible |different |more )?(?:guesses|tries|games|points|words|letters|digits|colours|symbols|rows|fields|pins|secrets|lives|levels|days|seconds|lines|cells|files|entries|pupils|puzzles|characters)\b(?! \{)/g
  const bare = messagesOf('en')
    .filter(([key]) => !NEVER_ONE_IN.some((pattern) => pattern.test(key)))
    .flatMap(([key, text]) =>
      Array.from(text.matchAll(COUNTED), ([, name]) => name.replace(/Word$/, ''))
        .filter((name) => !NEVER_ONE.includes(name) && !text.includes(`{${name}, plural`))
        .map((name) => `${key} ${name}`),
    )
  expect(bare).toEqual([])
})

test('each message is named in the source, in full or by a template for its last part', () => {
  const source = readAll('src', /\.(ts|svelte)$/).join('\n')
  const templates = Array.from(source.matchAll(/`(\w+\.[\w.]*\$\{[^`]*)`/g), ([, template]) => {
    const parts = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/\W/g, '\\$&'))
    return new RegExp(`^${parts.join('(name\\.)?[\\w-]+')}$`)
  })
  const unused = messagesOf('en')
    .map(([key]) => key)
    .filter((key) => !source.includes(`'${key}'`) && !templates.some((each) => each.test(key)))
  expect(unused).toEqual([])
})
