<script lang="ts">
  import type { Facts } from '../../../core/game/facts'
  import { matchRecords } from '../../../core/stats/matches'
  import { knownPlayerName, numberText } from '../../../core/wording/stats'
  import type { KnownPlayer } from '../../../core/stats/known-players'
  import { useApp } from '../feature'
  import FigureTable from './FigureTable.svelte'

  /** `players` has those who were removed too, whose matches still count. */
  const { playerId, players }: { playerId: string; players: KnownPlayer[] } = $props()
  const { api, t } = useApp()
  const player = $derived(players.find(({ id }) => id === playerId))

  function rowsOf(facts: Facts): { key: string; name: string; cells: string[] }[] {
    const matches = matchRecords(facts, playerId)
    return players.flatMap((other) => {
      const record = matches[other.id]
      if (!record) return []
      const cells = [numberText(t, record.won), numberText(t, record.lost)]
      return { key: other.id, name: knownPlayerName(t, other), cells }
    })
  }
</script>

{#if player}
  {#await api.facts(playerId).then(rowsOf) then rows}
    {#if rows.length > 0}
      <FigureTable
        title={t('stats.matches', { name: knownPlayerName(t, player) })}
        columns={[t('stats.matches.against'), t('stats.matches.won'), t('stats.matches.lost')]}
        {rows}
      >
        {#snippet name(row)}<bdi>{row.name}</bdi>{/snippet}
      </FigureTable>
    {/if}
  {/await}
{/if}
