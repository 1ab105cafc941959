<script lang="ts">
  import NoteMark from './NoteMark.svelte'
  import type { Notes } from './notes.svelte'

  const { notes, symbol }: { notes: Notes; symbol: string } = $props()
  const mark = $derived(notes.marks[symbol])
</script>

{#if mark}<NoteMark {mark} />{/if}
