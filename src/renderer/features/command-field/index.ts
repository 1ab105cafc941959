import type { App, Feature } from '../feature'
import { CommandField } from './command-field.svelte'

export function commandField(app: App): Feature {
  const field = new CommandField(app)
  return {
    commands: { commandField: () => field.open() },
    lit: () => field.lit,
    hear({ type }) {
      if (type === 'opened' || type === 'evaluated' || type === 'finished') field.lit = undefined
    },
    takeKey({ key }) {
      if (key === 'Escape') field.lit = undefined
      return false
    },
  }
}
