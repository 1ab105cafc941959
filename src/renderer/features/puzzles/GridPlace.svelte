<script lang="ts">
  import { useApp } from '../feature'
  import type { GridKeys } from './grid-keys.svelte'
  import type { Pencil } from './pencil.svelte'
  import PencilGrid from './PencilGrid.svelte'
  import PencilTools from './PencilTools.svelte'

  const { pencil, keys }: { pencil: Pencil; keys: GridKeys } = $props()
  const { table } = useApp()
</script>

{#if pencil.rules}
  <PencilGrid rules={pencil.rules} {pencil} {keys} />
  {#if table.playing}<PencilTools {pencil} />{/if}
{/if}
