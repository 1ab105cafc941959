import { createServer } from 'vite'
import { root } from '../../../scripts/setup/paths'
import type { Translator } from '../../../src/core/text/translator'

/** The app's own translator. It finds its messages in a way that only Vite understands. */
export async function translatorFor(language: string): Promise<Translator> {
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  })
  try {
    const { loadTranslator } = await vite.ssrLoadModule('/src/core/text/languages.ts')
    return await loadTranslator(language)
  } finally {
    await vite.close()
  }
}
