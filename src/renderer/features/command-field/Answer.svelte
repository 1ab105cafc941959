<script lang="ts">
  import type { BoardQuestion } from '../../../core/command-search'
  import { spokenSymbol } from '../../../core/wording/row-speech'
  import PlayedRow from '../../shared/board/PlayedRow.svelte'
  import { useApp } from '../feature'
  import type { AskedBoard } from './asked-board'

  const { board, question }: { board: AskedBoard; question: BoardQuestion } = $props()
  const { t } = useApp()
  const symbol = $derived(question.type === 'symbol' ? question.symbol : undefined)
  const found = $derived(
    [...board.rows.entries()].filter(([index, { guess }]) =>
      question.type === 'row' ? index === question.row : symbol && guess.includes(symbol),
    ),
  )
</script>

<div class="stack">
  {#if symbol}
    {const notes = $derived(board.notesOn(symbol))}
    <p>{t('access.inRows', { symbol: spokenSymbol(t, board.rules, symbol), n: found.length })}</p>
    {#if notes}<p class="note">{notes}</p>{/if}
  {/if}
  {#each found as [index, row] (index)}
    <div><PlayedRow rules={board.rules} {row} {index} /></div>
  {/each}
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
</style>
