<script lang="ts">
  import type { Rules } from '../../../core/game/rules'
  import { splitAtColours } from '../../../core/wording/pegs'
  import { useTranslator } from '../translator'
  import Peg from './Peg.svelte'

  const { rules, text }: { rules: Rules; text: string } = $props()
  const t = useTranslator()
</script>

<!-- A sentence in which each colour's name has its peg beside it. -->
{#each splitAtColours(t, rules, text) as { text: words, symbol }, index (index)}
  {#if symbol}<span class="named">
      <span class="peg"><Peg {symbol} /></span>{words}
    </span>{:else}{words}{/if}
{/each}

<style>
  .named {
    font-weight: 650;
    white-space: nowrap;
  }

  .peg {
    display: inline-block;
    width: 1.15em;
    height: 1.15em;
    margin: -0.1em 0.18em -0.1em 0;
    vertical-align: -0.12em;
  }
</style>
