import type { App, Feature } from '../feature'

export function sheets({ dialogs }: App): Feature {
  return {
    commands: { worksheet: (list) => dialogs.open(() => import('./SheetDialog.svelte'), { list }) },
  }
}
