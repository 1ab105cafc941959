<script lang="ts">
  import MarkBadge from './MarkBadge.svelte'
  import { fieldKey, type Notes } from './notes.svelte'

  /** Without a row and a field, the mark is that of the symbol's key. */
  const {
    notes,
    row,
    field,
    symbol = '',
  }: { notes: Notes; row?: number; field?: number; symbol?: string } = $props()
  const key = $derived(row === undefined || field === undefined ? symbol : fieldKey(row, field))
  const mark = $derived(notes.markOf(key, symbol))
</script>

{#if mark === 'out'}<span class="veil"></span>{/if}
{#if mark}<span class="corner"><MarkBadge {mark} /></span>{/if}
{#if notes.cursorKey === key}
  <span class="cursor" {@attach (ring) => ring.scrollIntoView({ block: 'nearest' })}></span>
{/if}

<style>
  span {
    position: absolute;
    pointer-events: none;
  }

  .veil {
    inset: 0;
    border-radius: 0.45rem;
    backdrop-filter: brightness(0.8) saturate(0.5);
  }

  .corner {
    top: -0.17rem;
    right: -0.17rem;
  }

  .cursor {
    inset: -0.18rem;
    border: 0.19rem solid var(--focus);
    border-radius: 0.6rem;
  }
</style>
