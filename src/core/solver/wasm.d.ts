/** What `assembly/index.ts` exports. Lists are passed by their address, and a flag comes as 0 or 1. */
export interface Wasm {
  memory: { buffer: ArrayBuffer }
  found: { value: number }
  stopped: { value: number }
  begin(length: number, symbols: number, easyPins: boolean, repeats: boolean): void
  reserve(bytes: number): number
  scoreGuess(guess: number, ...secretsAndClues: [...List, number]): void
  weigh(...lists: [...secrets: List, ...guesses: List, costs: number, winCost: number]): number
  allMirrors(): number
  mirrorsAfter(mirrors: number, guess: number): number
  keepLowest(mirrors: number, ...lists: [...secrets: List, ...guesses: List]): number
  search(
    ...lists: [
      ...secrets: List,
      ...guesses: List,
      mirrors: number,
      limit: number,
      bits: number,
      everyClue: boolean,
    ]
  ): number
}

export type List = [address: number, count: number]

/** The build writes `wasm.js`: see scripts/build/wasm.ts. */
export function instantiate(imports: { search: { goOn: () => boolean } }): Wasm
