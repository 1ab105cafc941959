<script lang="ts">
  import { markOfTile } from '../../../core/game/notes'
  import { stagingOf, useApp } from '../feature'
  import NoteMark from './NoteMark.svelte'
  import type { Notes } from './notes.svelte'

  interface Props {
    notes: Notes
    row: number
    field: number
    symbol?: string
  }

  const { notes, row, field, symbol = '' }: Props = $props()
  const { features } = useApp()
  /** A lesson explains the grid's marks, and no others. */
  const mark = $derived(!stagingOf(features) && markOfTile(notes.marks, symbol, field))
</script>

{#if mark}<NoteMark {mark} />{/if}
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
