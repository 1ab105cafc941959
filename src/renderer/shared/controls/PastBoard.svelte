<script lang="ts">
  import { rowsOf, type Round } from '../../../core/game/round'
  import { rulesOf } from '../../../core/game/setup'
  import { explanationOf } from '../../../core/wording/explain'
  import AccentMark from '../board/AccentMark.svelte'
  import Board from '../board/Board.svelte'
  import { useServices } from '../services'

  const { round }: { round: Round } = $props()
  const { speech, t } = useServices()
  const rows = $derived(rowsOf(round))
  const rules = $derived.by(() => {
    const usual = rulesOf(round.setup)
    // The rules of practice leave the length to the word, and an answer may be longer.
    const length = Math.max(round.secret.length, ...rows.map(({ guess }) => guess.length))
    return usual.kind === 'pins' ? { ...usual, length } : usual
  })
  let explained: number | undefined = $state()
  const explanation = $derived(explanationOf(t, round, explained))

  function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    if (!step || explained === undefined) return
    event.preventDefault()
    event.currentTarget.querySelector<HTMLElement>(`[data-row="${explained + step}"]`)?.focus()
  }
</script>

<!-- A finished round, to look at in a dialog. -->
<div class="past" style:--rows={rows.length} role="presentation" onkeydown={walk}>
  <Board
    {rules}
    {rows}
    secret={round.secret}
    {explained}
    onfocus={(row) => (explained = row)}
    onchoose={(row) =>
      speech.announce({ type: 'rowChosen', round, row, explanation: explanation?.spoken })}
  >
    {#snippet overlay(row, field)}
      {const clue = $derived(rows[row]?.clue)}
      {#if typeof clue === 'object' && clue.accents?.includes(field)}<AccentMark />{/if}
    {/snippet}
  </Board>
</div>
{#if rules.kind === 'pins'}<p class="note">{explanation?.caption ?? t('board.chooseRow')}</p>{/if}

<style>
  .past {
    display: flex;
    width: min(100%, 26rem);
    height: min(60vh, (var(--rows) + 1) * 2.6rem + 1.9rem);
    margin: 0 auto 0.4rem;
  }

  p {
    text-align: center;
  }
</style>
