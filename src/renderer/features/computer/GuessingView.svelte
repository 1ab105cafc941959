<script lang="ts">
  import SpellCheck from 'lucide-static/icons/spell-check.svg'
  import { onMount, tick } from 'svelte'
  import Board from '../../shared/board/Board.svelte'
  import RowView from '../../shared/board/RowView.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import { focusRow } from '../../shared/focus'
  import { useApp } from '../feature'
  import ClueForm from './ClueForm.svelte'
  import type { Guessing } from './guessing.svelte'

  const { game, onagain }: { game: Guessing; onagain: () => void } = $props()
  const { commands, dialogs, t, tell } = useApp()
  const { rules, rows, turn, mending, wrong } = $derived(game)
  let controls: HTMLElement
  let focused = 0

  const stage = $derived.by(() => {
    if (mending !== undefined) return 'mend'
    if (wrong?.length) return 'correct'
    if (turn?.kind === 'solved') return 'solved'
    if (turn?.kind === 'givesUp') return wrong ? 'solved' : 'stuck'
    return turn?.kind === 'stuck' ? 'stuck' : 'answer'
  })
  /** The answers agree, but no common word fits them, so one of them may well be wrong. */
  const doubtful = $derived(turn?.kind === 'guess' && turn.source === 'guesses' && !wrong)

  // Each stage has controls of its own, so the focus has to follow. The dialog sets the first.
  let isFirst = true
  $effect(() => {
    void [stage, mending]
    if (!isFirst) void tick().then(focusControls)
    isFirst = false
  })

  function focusControls(): void {
    controls?.querySelector<HTMLElement>('[data-autofocus]')?.focus()
  }

  async function reveal(): Promise<void> {
    const secret = await dialogs.open(() => import('./RevealDialog.svelte'), { setup: game.setup })
    if (secret === undefined) return
    game.reveal(secret)
    await tick()
    focusControls()
  }

  onMount(() =>
    dialogs.offer(
      {
        readBoard: () => game.readAll(),
        repeatClue: () => game.repeat(),
        readDraft: () => game.repeat(),
        readStatus: () => game.repeat(),
        spellRow: () =>
          game.spell(document.activeElement?.matches('[data-row]') ? focused : undefined),
      },
      game,
    ),
  )

  /** As on the player's board: from the answer up through the rows, and back. Choices keep their arrows. */
  function walk(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    const { target } = event
    if (!step || event.ctrlKey || event.metaKey) return
    if (!(target instanceof Element) || target.matches('[type=radio]')) return
    event.preventDefault()
    const next = (target.matches('[data-row]') ? focused : rows.length) + step
    if (next < rows.length) focusRow(next, '[role=dialog]')
    else focusControls()
  }
</script>

<div class="table-top" role="presentation" onkeydown={walk}>
  <Board
    {rules}
    {rows}
    lit={{ rows: game.lit && [...game.lit] }}
    secret={turn?.kind === 'solved' ? rows.at(-1)?.guess : undefined}
    onfocus={(row) => (focused = row)}
    onchoose={(row) => game.mend(row)}
  >
    {#if !turn || turn.kind === 'guess'}
      <RowView {rules} number={rows.length + 1} code={turn?.guess} />
    {/if}
  </Board>
</div>

<div class="controls" role="presentation" bind:this={controls} onkeydown={walk}>
  <Fault text={game.fault && tell(game.fault)} />
  <div class="said">
    <p class={{ error: stage === 'stuck' }}>{game.speech()}</p>
    {#if rules.symbols === 'letters'}
      {const command = $derived(t('computer.spell'))}
      {const key = $derived(commands.keyOf('spellRow'))}
      <!-- svelte-ignore a11y_role_supports_aria_props_implicit -->
      <button
        class="icon-button"
        aria-label={command}
        aria-description={key}
        title={t('command.withKey', { command, key })}
        onclick={() => game.spell()}
      >
        <SpellCheck />
      </button>
    {/if}
  </div>
  {#if stage === 'answer' || stage === 'mend'}
    <ClueForm
      {rules}
      given={rows[mending ?? -1]?.clue}
      ready={!!game.guess}
      onanswer={(clue) => game.answer(clue)}
    />
    {#if stage === 'mend'}
      <button class="button" onclick={() => game.mend()}>{t('computer.keep')}</button>
    {:else if doubtful}
      <button class="button" onclick={reveal}>{t('computer.tell')}</button>
    {/if}
  {:else if stage === 'stuck'}
    <button class="button primary" data-autofocus onclick={reveal}>{t('computer.tell')}</button>
  {:else if stage === 'correct'}
    <button class="button primary" data-autofocus onclick={() => game.correct()}>
      {t('computer.correct')}
    </button>
  {:else}
    <button class="button primary" data-autofocus onclick={onagain}>{t('computer.again')}</button>
  {/if}
</div>

<style>
  .table-top {
    display: flex;
    flex: 1 1 0;
    min-height: 8.5rem;
    margin-bottom: 0.35rem;
  }

  .controls {
    display: grid;
    gap: 0.45rem;
  }

  .said {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  p {
    flex: 1;
    font-weight: 650;
    line-height: 1.2;
  }

  @container style(--layout: low) {
    .table-top {
      grid-area: 2 / 1;
      margin-top: 0.2rem;
    }

    .controls {
      grid-area: 1 / 2 / 3;
      align-content: start;
    }
  }
</style>
