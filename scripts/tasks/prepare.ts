import { build } from 'vite'
import { ensureBuild } from '../setup/build'
import { root } from '../setup/paths'

/** npm runs this before it packs the project or installs it from git. */
export default async function prepare(): Promise<void> {
  ensureBuild()
  // An installed copy has no TypeScript runner, so its `pinwise` command is compiled.
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: 'scripts/pinwise.ts',
      target: 'node20',
      // As deep as scripts/setup/, so that paths.ts finds the same root.
      outDir: 'out/command',
      rolldownOptions: { output: { banner: '#!/usr/bin/env node' } },
    },
  })
}
