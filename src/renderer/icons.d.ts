/** The build compiles each icon as a component. Its stroke and fill are for the styles to change. */
declare module 'lucide-static/icons/*.svg' {
  import type { Component } from 'svelte'
  const Icon: Component<Record<string, never>>
  export default Icon
}
