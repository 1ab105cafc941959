<script lang="ts">
  import type { Code, Pins } from '../../../core/game/clue'
  import type { Rules } from '../../../core/game/rules'
  import Tile from './Tile.svelte'

  const { rules, code, pins }: { rules: Rules; code: Code; pins?: Pins['fields'] } = $props()
</script>

<!-- Only a picture: what holds it gives the name. Its tiles are --size wide. -->
<span aria-hidden="true">
  {#if rules.kind === 'range'}
    <Tile symbols="digits" symbol={code} wide />
  {:else}
    {#each code as symbol, field (field)}
      <Tile symbols={rules.symbols} {symbol} pin={pins && (pins[field] ?? null)} />
    {/each}
  {/if}
</span>

<style>
  span {
    display: flex;
    gap: calc(var(--size) * 0.1);
  }
</style>
