import { spell } from '../../core/words/spelling'

const MAX_STEM = 40
/** Windows takes these for devices, whatever their ending. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i

/** Plain ASCII in one case, so that the data folder can move between file systems. */
export function freeFileName(name: string, taken: readonly string[]): string {
  const letters = spell(name, 'en')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
  const stem = unreserved(letters?.join('-').slice(0, MAX_STEM) ?? 'list')
  const used = new Set(taken.map((file) => file.toLowerCase()))
  let file = `${stem}.json`
  for (let number = 2; used.has(file); number++) file = `${stem}-${number}.json`
  return file
}

function unreserved(stem: string): string {
  return RESERVED.test(stem) ? `list-${stem}` : stem
}
