<script lang="ts">
  import type { Code } from '../../../core/game/clue'
  import type { Rules } from '../../../core/game/rules'
  import Tile from './Tile.svelte'

  const { rules, code }: { rules: Rules; code: Code } = $props()
</script>

<!-- Only a picture: what holds it gives the name. Its tiles are --size wide. -->
<span aria-hidden="true">
  {#if rules.kind === 'range'}
    <Tile symbols="digits" symbol={code} wide />
  {:else}
    {#each code as symbol, field (field)}<Tile symbols={rules.symbols} {symbol} />{/each}
  {/if}
</span>

<style>
  span {
    display: flex;
    gap: calc(var(--size) * 0.1);
  }
</style>
