<script lang="ts">
  import type { TileMark } from '../../../core/game/notes'
  import MarkBadge from './MarkBadge.svelte'

  const { mark }: { mark: TileMark } = $props()
</script>

{#if mark === 'out'}<span class="veil"></span>{/if}
<span class="corner"><MarkBadge {mark} /></span>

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
</style>
