<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import type { PastGame } from '../../../core/stats/report'
  import { pastFacts, pastTags } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import GameTitle from './GameTitle.svelte'
  import OutcomeMark from './OutcomeMark.svelte'

  const { game }: { game: PastGame } = $props()
  const { dialogs, t } = useApp()
</script>

{#snippet line()}
  <OutcomeMark outcome={game.outcome} />
  <span class="text">
    <span><GameTitle setup={game.setup} /></span>
    <span class="facts">
      <span class="note">{pastFacts(t, game)}</span>
      {#each pastTags(t, game) as tag (tag)}<span class="tag">{tag}</span>{/each}
    </span>
  </span>
{/snippet}

{#if game.hasBoard && !game.hidden}
  <button
    class="past"
    onclick={() => dialogs.open(() => import('./PastGameDialog.svelte'), { game })}
  >
    {@render line()}
    <ChevronRight />
  </button>
{:else}
  <div class="past">{@render line()}</div>
{/if}

<style>
  .past {
    display: flex;
    align-items: center;
    gap: 0.65rem;
    width: 100%;
    padding: 0.4rem 0.4rem 0.4rem 0.6rem;
    border-radius: 0.65rem;
    scroll-margin-top: 2.5rem;
    text-align: start;
  }

  button:hover {
    background: var(--sunken);
  }

  .text {
    display: grid;
    flex: 1;
    align-items: center;
    column-gap: 1rem;
    overflow-wrap: anywhere;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.4rem;
  }

  .tag {
    padding: 0 0.45rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    font-size: 0.76rem;
    font-weight: 600;
  }

  @container (width >= 40rem) {
    .text {
      grid-template-columns: min(20rem, 36cqw) 1fr;
    }
  }
</style>
