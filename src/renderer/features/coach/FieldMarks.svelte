<script lang="ts">
  import { markOfSymbol, markOfTile } from '../../../core/game/notes'
  import NoteMark from './NoteMark.svelte'
  import type { Notes } from './notes.svelte'

  interface Props {
    notes: Notes
    row: number
    field: number
    symbol?: string
  }

  const { notes, row, field, symbol = '' }: Props = $props()
  const marks = $derived(notes.shown.notes)
  const checkpoint = $derived(notes.shown.checkpoint ?? marks)
  const mark = $derived(markOfTile(marks, symbol, field))
</script>

{#if mark}<NoteMark {mark} supposed={mark !== markOfTile(checkpoint, symbol, field)} />{/if}
{#if mark === 'notHere' && markOfSymbol(marks, symbol)}
  <NoteMark mark="in" supposed={!markOfSymbol(checkpoint, symbol)} second />
{/if}
{#if notes.cursor?.row === row && notes.cursor.field === field}
  <span {@attach (ring) => ring.scrollIntoView({ block: 'nearest' })}></span>
{/if}

<style>
  span {
    position: absolute;
    inset: -0.18rem;
    border: 0.19rem solid var(--focus);
    border-radius: 0.6rem;
    pointer-events: none;
  }
</style>
