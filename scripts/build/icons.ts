import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

/**
 * Hands Lucide's SVG files to Svelte as components. These are fixed markup, and cost next to
 * nothing to draw; Lucide's own components take a millisecond each.
 */
export const icons: Plugin = {
  name: 'icons',
  enforce: 'pre',
  load: {
    filter: { id: /lucide-static\/icons\/[^/]+\.svg$/ },
    handler: (file) => readFileSync(file, 'utf8').replace('<svg', '<svg aria-hidden="true"'),
  },
}
