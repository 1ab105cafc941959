<script lang="ts">
  import type { Facts } from '../../../core/game/facts'
  import { matchRecords } from '../../../core/stats/matches'
  import { numberText } from '../../../core/wording/stats'
  import { playerName } from '../../../core/wording/names'
  import { useApp } from '../feature'
  import FigureTable from './FigureTable.svelte'

  const { playerId }: { playerId: string } = $props()
  const { api, session, t } = useApp()
  const player = $derived(session.players.find(({ id }) => id === playerId))

  function rowsOf(facts: Facts): { key: string; name: string; cells: string[] }[] {
    const matches = matchRecords(facts, playerId)
    return session.players.flatMap((other) => {
      const record = matches[other.id]
      if (!record) return []
      const cells = [numberText(t, record.won), numberText(t, record.lost)]
      return { key: other.id, name: playerName(t, other), cells }
    })
  }
</script>

{#if player}
  {#await api.facts(playerId).then(rowsOf) then rows}
    {#if rows.length > 0}
      <FigureTable
        title={t('stats.matches', { name: playerName(t, player) })}
        columns={[t('stats.matches.against'), t('stats.matches.won'), t('stats.matches.lost')]}
        {rows}
      >
        {#snippet name(row)}<bdi>{row.name}</bdi>{/snippet}
      </FigureTable>
    {/if}
  {/await}
{/if}
