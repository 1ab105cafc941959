<script lang="ts">
  import type { TileMark } from '../../../core/game/notes'
  import MarkBadge from '../../shared/board/MarkBadge.svelte'

  interface Props {
    mark: TileMark
    supposed: boolean
    /** It takes the other corner. */
    second?: boolean
  }

  const { mark, supposed, second }: Props = $props()
</script>

{#if mark === 'out' && !supposed}<span class="veil"></span>{/if}
<span class={['corner', { second }]}><MarkBadge {mark} {supposed} /></span>

<style>
  span {
    position: absolute;
    pointer-events: none;
  }

  .veil {
    inset: 0;
    border-radius: 0.45rem;
    background: var(--wood-deep);
    opacity: 0.55;
  }

  :global(.place.colours) > .veil {
    border-radius: 50%;
  }

  .corner {
    top: -0.12rem;
    right: -0.17rem;
  }

  .second {
    top: auto;
    bottom: -0.12rem;
  }
</style>
