<script lang="ts">
  import type { Play } from '../../../core/game/play'
  import type { WrittenSecret } from './written-secret.svelte'

  const { play, secret }: { play: Play; secret: WrittenSecret } = $props()
  const found = $derived(secret.found?.roundId === play.roundId ? secret.found : null)
</script>

{#if found}
  <p>
    <bdi class="written" lang={found.language}>{found.written}</bdi>
    {#if found.meaning}<bdi lang={found.meaningLanguage}>{found.meaning}</bdi>{/if}
  </p>
{/if}

<style>
  p {
    padding-left: 0.55rem;
    border-left: 0.2rem solid var(--accent);
    font-size: 0.92rem;
    line-height: 1.25;
    user-select: text;
  }

  .written {
    margin-right: 0.3rem;
    font-size: 1.1rem;
    font-weight: 700;
  }
</style>
