<script lang="ts">
  import { markOfSymbol } from '../../../core/game/notes'
  import NoteMark from './NoteMark.svelte'
  import type { Notes } from './notes.svelte'

  const { notes, symbol }: { notes: Notes; symbol: string } = $props()
  const marks = $derived(notes.shown.notes)
  const checkpoint = $derived(notes.shown.checkpoint ?? marks)
  const mark = $derived(markOfSymbol(marks, symbol))
</script>

{#if mark}<NoteMark {mark} supposed={mark !== markOfSymbol(checkpoint, symbol)} />{/if}
