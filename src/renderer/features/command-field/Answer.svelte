<script lang="ts">
  import type { BoardQuestion } from '../../../core/command-search'
  import { allNotes } from '../../../core/text/note-speech'
  import { spokenSymbol } from '../../../core/text/row-speech'
  import PlayedRow from '../../shared/board/PlayedRow.svelte'
  import { useApp } from '../feature'

  const { question }: { question: BoardQuestion } = $props()
  const { table, t } = useApp()
  const symbol = $derived(question.type === 'symbol' ? question.symbol : undefined)
  const found = $derived(
    [...table.rows.entries()].filter(([index, { guess }]) =>
      question.type === 'row' ? index === question.row : symbol && guess.includes(symbol),
    ),
  )
</script>

{#if table.play && table.rules}
  <div class="stack">
    {#if symbol}
      {const notes = $derived(allNotes(t, table.play, symbol))}
      <p>{t('access.inRows', { symbol: spokenSymbol(t, table.rules, symbol), n: found.length })}</p>
      {#if notes}<p class="note">{notes}</p>{/if}
    {/if}
    {#each found as [index, row] (index)}
      <div><PlayedRow rules={table.rules} {row} {index} /></div>
    {/each}
  </div>
{/if}

<style>
  .stack {
    gap: 0.4rem;
  }
</style>
