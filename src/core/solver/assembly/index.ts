// AssemblyScript, which scripts/build/wasm.ts compiles to ../wasm.js. ../engine.ts is its caller.

export { begin } from './game'
export { reserve } from './memory'
export { scoreGuess } from './one-guess'
export { found, search, stopped } from './search'
export { allMirrors, keepLowest, mirrorsAfter } from './symmetry'
export { weigh } from './weigh'

// V8 optimises a function between calls, never during one. An export is not folded into its caller,
// so these inner loops get fast within the first question.
export { countParts } from './bounds'
export { weighClues, weighSizes } from './weigh'
