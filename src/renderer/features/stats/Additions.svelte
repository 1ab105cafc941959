<script lang="ts">
  import type { Additions } from '../../../core/api/stats'
  import { dateText, numberText } from '../../../core/wording/stats'
  import { playerName } from '../../../core/wording/names'
  import { useApp } from '../feature'
  import FigureTable from './FigureTable.svelte'

  const { additions }: { additions: Additions } = $props()
  const { t } = useApp()
  const title = $derived.by(() => {
    const [from = '', to = ''] = additions.dates?.map((date) => dateText(t, date)) ?? []
    return from === to ? from : t('stats.import.dates', { from, to })
  })
  const rows = $derived(
    additions.players.map((player) => ({
      ...player,
      key: player.name,
      cells: [numberText(t, player.games)],
    })),
  )
</script>

{#if rows.length > 0}
  <FigureTable {title} columns={[t('stats.filter.player'), t('stats.games')]} {rows}>
    {#snippet name(player)}
      {playerName(t, player)}
      {#if player.isNew}<span class="note">{t('stats.import.newPlayer')}</span>{/if}
    {/snippet}
  </FigureTable>
{/if}
