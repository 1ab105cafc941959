type Expected = 'value' | 'firstValue' | 'key' | 'firstKey' | 'colon' | 'comma'

// eslint-disable-next-line no-control-regex -- JSON forbids these characters in a string
const STRING = /"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"/
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/
const TOKEN = new RegExp(`(${STRING.source}|${LITERAL.source})|[^ \\t\\r\\n]`, 'g')

/** The line at which broken JSON goes wrong. `JSON.parse` tells that for some faults only. */
export function faultyLine(json: string): number {
  return json.slice(0, faultyIndex(json)).split(/\r\n?|\n/).length
}

function faultyIndex(json: string): number {
  const closers: string[] = []
  let expected: Expected = 'value'
  for (const { 0: token, 1: scalar, index } of json.matchAll(TOKEN)) {
    const wantsValue: boolean = expected === 'value' || expected === 'firstValue'
    const mayClose: boolean = expected === 'comma' || expected.startsWith('first')
    if (mayClose && token === closers.at(-1)) {
      closers.pop()
      expected = 'comma'
    } else if (wantsValue && (token === '[' || token === '{')) {
      closers.push(token === '[' ? ']' : '}')
      expected = token === '[' ? 'firstValue' : 'firstKey'
    } else if (wantsValue && scalar) expected = 'comma'
    else if ((expected === 'key' || expected === 'firstKey') && scalar?.startsWith('"')) {
      expected = 'colon'
    } else if (expected === 'colon' && token === ':') expected = 'value'
    else if (expected === 'comma' && token === ',' && closers.length > 0) {
      expected = closers.at(-1) === ']' ? 'value' : 'key'
    } else return index
  }
  return json.trimEnd().length
}
