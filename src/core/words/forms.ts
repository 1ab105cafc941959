// The forms of a word that do not hold all of its letters. All is in capitals without accents.

/**
 * Endings that give way to others. None is here whose result is often the word of another language,
 * as the Italian plural `rose` is the English for `rosa`.
 */
const ENDINGS: Record<string, [ending: RegExp, others: string][]> = {
  en: [
    [/(?<=[^AEIOU])Y$/, 'IES IED IER IEST ILY'],
    [/IE$/, 'YING'],
    [/(?<=..)E$/, 'ING'],
    [/FE?$/, 'VES'],
    [/MAN$/, 'MEN'],
  ],
  fr: [
    [/AI?L$/, 'AUX'],
    [/EAU$/, 'ELLE ELLES'],
    [/EU[RX]$/, 'EUSE EUSES'],
    [/(?<=...)ER$/, 'EZ AIT'],
  ],
  es: [
    [/Z$/, 'CES'],
    [/(?<=...)[AEI]R$/, 'AMOS EMOS IMOS ANDO IENDO ADO IDO'],
  ],
  it: [
    [/(?<=..)I?O$/, 'I'],
    [/(?<=[CG])[AO]$/, 'HE HI'],
    [/(?<=...)[AEI]RE$/, 'IAMO ANDO ENDO ATO UTO ITO'],
  ],
}

/** Each word, and then its forms. Those that begin with the whole word need no place here. */
const IRREGULAR: Record<string, string> = {
  en: `be am is are was were been, bear bore born borne, become became, begin began begun, bend bent,
    bind bound, bite bit bitten, bleed bled, blow blew, break broke broken, bring brought, build built,
    buy bought, catch caught, choose chose chosen, come came, creep crept, dig dug, do did does done,
    draw drew, drink drank drunk, drive drove, eat ate, fall fell, feed fed, feel felt, fight fought,
    find found, flee fled, fly flew flown, forbid forbade, forget forgot forgotten, forgive forgave,
    freeze froze frozen, get got gotten, give gave, go went goes gone going, grow grew, hang hung,
    have has had, hide hid hidden, hold held, keep kept, kneel knelt, know knew, lay laid, lead led,
    leave left, lend lent, lie lay lain, light lit, lose lost, make made, meet met, pay paid,
    ride rode ridden, ring rang rung, rise rose, run ran running, say said, see saw, seek sought,
    sell sold, send sent, shake shook, shine shone, shoot shot, shrink shrank shrunk, sing sang sung,
    sink sank sunk, sit sat sitting, sleep slept, slide slid, speak spoke spoken, spend spent,
    spin spun, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
    strike struck, swear swore sworn, sweep swept, swim swam swum, swing swung, take took,
    teach taught, tear tore torn, tell told, think thought, throw threw, understand understood,
    wake woke woken, wear wore worn, weep wept, win won winning, write wrote written,
    foot feet, goose geese, louse lice, mouse mice, ox oxen, tooth teeth,
    bad worse worst, far further furthest, good better best`,
  fr: `etre suis est sommes etes sont etait ete, avoir avons avez ont avait, aller vais vas va vont,
    faire fais fait faites font, dire dis dit, voir vois voit vu, boire bois boit bu, lire lis lit lu,
    pouvoir peux peut, vouloir veux veut, savoir sais sait, devoir dois doit, venir viens vient,
    oeil yeux`,
  de: `sein bin bist ist sind seid war waren gewesen, haben hast hat hatte, gehen ging gegangen,
    essen isst ass gegessen, sehen sieht sah, lesen liest las, geben gibt gab, nehmen nimmt nahm genommen,
    sprechen spricht sprach gesprochen, trinken trank getrunken, wissen weiss wusste, gut besser`,
  es: `ser soy eres es somos son era fue, ir voy vas va vamos van fue, tener tengo tiene tuvo,
    hacer hago hizo hecho, decir digo dice dijo dicho, poder puedo puede, querer quiero quiere,
    dormir duermo duerme, jugar juego juega, venir vengo viene`,
  it: `essere sono sei siamo siete era stato, avere ho hai ha abbiamo hanno, andare vado vai va vanno,
    fare faccio fai fa fanno fatto, dire dico dice detto, bere bevo beve, uscire esco esce, uomo uomini`,
  nl: `zijn ben bent is was waren geweest, hebben heeft had gehad, gaan ga ging, eten eet at gegeten,
    zien zag, doen deed gedaan, kopen koopt kocht gekocht, lopen loopt liep, stad steden, schip schepen`,
}

const IRREGULAR_ROWS = new Map(
  Object.entries(IRREGULAR).map(([language, text]) => [
    language,
    text.split(/,\s*/).map((row) => row.toUpperCase().split(/\s+/)),
  ]),
)

export function changedForms(word: string, language: string): string[] {
  const regular = (ENDINGS[language] ?? []).flatMap(([ending, others]) =>
    ending.test(word) ? others.split(' ').map((other) => word.replace(ending, other)) : [],
  )
  const irregular = IRREGULAR_ROWS.get(language)?.find(([first]) => first === word) ?? []
  return [...regular, ...irregular]
}
