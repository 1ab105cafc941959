<script lang="ts">
  import { LEVELS } from '../../../core/game/techniques'
  import type { Progress } from '../../../core/training/player'

  const { progress }: { progress: Progress } = $props()
  const { level, exact } = $derived(progress)
  const isTop = $derived(level === LEVELS.max)
</script>

<!-- The sentence beside it says the same. -->
<span class="meter" aria-hidden="true">
  <b>{level}</b>
  <span class="track"><span style:width="{isTop ? 100 : 100 * (exact - level)}%"></span></span>
  {#if !isTop}{level + 1}{/if}
</span>

<style>
  .meter {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--text-soft);
  }

  b {
    display: grid;
    place-items: center;
    min-width: 1.7em;
    aspect-ratio: 1;
    border: 1px solid var(--gold-edge);
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
    line-height: 1;
  }

  .track {
    display: flex;
    flex: 1;
    min-width: 2.5em;
    height: 0.55em;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    background: var(--sunken);
  }

  .track span {
    background: var(--accent);
    forced-color-adjust: none;
  }
</style>
