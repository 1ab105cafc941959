import 'svelte/elements'

declare module 'svelte/elements' {
  /** From ARIA 1.3, which Svelte's types do not have yet. */
  interface AriaAttributes {
    'aria-description'?: string
  }
}
