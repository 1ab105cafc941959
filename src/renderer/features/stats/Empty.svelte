<script lang="ts">
  import type { Filter, Report } from '../../../core/stats/report'
  import { knownPlayerName } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import { focusTop } from './focus-top'

  interface Props {
    report: Report
    filter: Filter
    onchange: (changes: Partial<Filter>) => void
  }

  const { report, filter, onchange }: Props = $props()
  const { t } = useApp()
  const OFFERED = 6
  const withGames = $derived(
    report.players.filter(({ total }) => total > 0).map(({ player }) => player),
  )
  const hasGames = $derived(withGames.some(({ id }) => id === filter.playerId))

  function showAll(playerId: string, button: HTMLElement): void {
    focusTop(button)
    onchange({ playerId, key: null, weeks: null, language: null })
  }
</script>

<!-- Says why there is nothing to show, and leads to where there is. -->
<div class="empty">
  <div class="holes" aria-hidden="true"><i></i><i></i><i></i><i></i></div>
  <p>{t(`stats.empty.${hasGames ? 'filter' : withGames.length > 0 ? 'player' : 'all'}`)}</p>
  <div class="line">
    {#each withGames
      .filter(({ id }) => !hasGames || id === filter.playerId)
      .slice(0, OFFERED) as player (player.id)}
      <button class="button" onclick={({ currentTarget }) => showAll(player.id, currentTarget)}>
        {t('stats.empty.show', { player: knownPlayerName(t, player) })}
      </button>
    {/each}
  </div>
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: 0.8rem;
    padding-top: 5vh;
    color: var(--text-soft);
    overflow-wrap: anywhere;
    text-align: center;
  }

  p {
    max-width: 24rem;
  }

  .line {
    justify-content: center;
  }

  .holes {
    display: flex;
    gap: 0.7rem;
    padding: 0.8rem 1rem;
    border-radius: 0.9rem;
    background: var(--plate);
  }

  .holes i {
    width: 1.1rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--hole);
    box-shadow: inset 0 0.15rem 0.2rem rgb(0 0 0 / 0.5);
  }
</style>
