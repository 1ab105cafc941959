<script lang="ts">
  import { bestPins, ruledOut } from '../../../core/game/deductions'
  import { hintCostOf } from '../../../core/game/modes'
  import type { Play } from '../../../core/game/play'
  import { statusOf, type Round } from '../../../core/game/round'
  import type { Rules } from '../../../core/game/rules'
  import { explanationOf } from '../../../core/wording/explain'
  import Board from '../../shared/board/Board.svelte'
  import DraftRow from '../../shared/board/DraftRow.svelte'
  import Dragging from '../../shared/board/Dragging.svelte'
  import { widthWanted } from '../../shared/board/fit'
  import Keyboard from '../../shared/board/Keyboard.svelte'
  import Legend from '../../shared/board/Legend.svelte'
  import NumberLine from '../../shared/board/NumberLine.svelte'
  import { providePar } from '../../shared/board/ParLine.svelte'
  import { trailingCount } from '../../shared/board/trailing.svelte'
  import { focusBoard, keepFocus } from '../../shared/focus'
  import { demonstrationOf, describeKey, describeRow, hasGrid, litOf, markerOf } from '../board'
  import { useApp } from '../feature'
  import Place from '../Place.svelte'
  import { Beginner } from './beginner.svelte'
  import Dashboard from './Dashboard.svelte'
  import HintCost from './HintCost.svelte'
  import ResultPanel from './ResultPanel.svelte'

  /** From so many letters on, a column on each side would leave the tiles too small. */
  const LONG_WORD = 9

  const { play, round, rules }: { play: Play; round: Round; rules: Rules } = $props()
  const app = useApp()
  const { commands, features, game, session, speech, t, table } = app
  const roundId = $derived(table.roundId)
  const rows = $derived(table.rows)
  const painted = trailingCount(() => rows.length)
  /** A puzzle's answers are not tries, so it has no empty rows. */
  const spare = $derived.by(() => {
    const left = round.given ? 0 : (statusOf(round).triesLeft ?? Infinity)
    return Math.max(0, left - Number(table.playing))
  })
  const easyPins = $derived(rules.kind === 'pins' && rules.easyPins === true)
  const demonstration = $derived(demonstrationOf(features))
  const hasRow = $derived(table.playing && (demonstration?.row ?? true))
  const pencilled = $derived(hasGrid(app))
  const marker = $derived(markerOf(features))
  const lit = $derived(litOf(features))

  let chosen = $state.raw<{ roundId?: string; row: number }>()
  const explained = $derived(chosen?.roundId === roundId ? chosen?.row : undefined)
  const explanation = $derived(explanationOf(t, round, explained))
  const prompt = $derived(
    !table.playing && !demonstration && rules.kind === 'pins' && rows.length > 0,
  )
  const remark = $derived(
    explanation?.caption ?? table.remark?.text ?? (prompt ? t('board.chooseRow') : ''),
  )

  const par = $derived(app.pars.inPlay(play))
  providePar(() => par)

  const beginner = new Beginner(app)
  const hintCost = $derived(hasRow && beginner.toPinwise ? hintCostOf(play) : null)
  const isFresh = $derived(rows.length === (round.given?.length ?? 0))

  function explain(row: number): void {
    if (!table.playing) chosen = { roundId, row }
  }

  function choose(row: number, field?: number): void {
    if (field !== undefined && marker?.markField) {
      marker.markField(row, field)
      return focusBoard()
    }
    explain(row)
    speech.announce({ type: 'rowChosen', round, row, explanation: explanation?.spoken })
  }

  function copy(row: number): void {
    if (!marker?.markField) void commands.run('copyRow', row)
  }
</script>

{#snippet pencil()}<Place name="pencil" />{/snippet}

<main
  class={{
    long: rules.kind === 'pins' && rules.length >= LONG_WORD,
    over: !table.playing && !demonstration,
    staged: demonstration,
    puzzle: pencilled && !demonstration,
  }}
  style:--wanted="{widthWanted(rules, painted.current)}rem"
>
  <div class="status"><Dashboard {play} /></div>

  <section class="board" aria-labelledby="board-title">
    <h2 id="board-title" class="unseen">{t('board.title')}</h2>
    {#key roundId}
      <Board
        {rules}
        {rows}
        explained={demonstration?.explained ?? explained}
        {spare}
        inPlay={hasRow}
        secret={table.playing && !demonstration?.uncovered ? undefined : round.secret}
        {lit}
        pencil={pencilled ? pencil : undefined}
        given={round.given?.length}
        describe={(row) => describeRow(app, row)}
        onenter={(row) => speech.announce({ type: 'rowEntered', row })}
        onfocus={explain}
        onchoose={choose}
        oncopy={copy}
      >
        {#snippet overlay(row, field, symbol)}<Place
            name="field"
            given={{ row, field, symbol }}
          />{/snippet}
        {#if hasRow}<DraftRow
            {rules}
            draft={play.draft}
            number={rows.length + 1}
            eraseTooltip={commands.tooltip('erase')}
            onerase={game.erase}
            onplay={game.play}
            onenter={() => speech.announce({ type: 'rowEntered', row: rows.length })}
            onnumber={game.setNumber}
            ontext={game.type}
            onselect={game.selectField}
            onhold={round.given ? undefined : game.toggleHold}
          />{/if}
      </Board>
    {/key}
  </section>

  <div class="aside">
    <Place name="aside" />
    {#if rules.kind === 'pins' && (beginner.toClues || (pencilled && !demonstration))}
      <div class="legend inset">
        {#if beginner.toClues}
          <Legend
            symbols={rules.symbols}
            {easyPins}
            locks={hasRow && !round.given && beginner.toPinwise}
          />
        {/if}
        {#if pencilled && !demonstration}<p>{t('pencil.how')}</p>{/if}
      </div>
    {/if}
    {#if hintCost}<p class="cost"><HintCost cost={hintCost} /></p>{/if}
  </div>

  <div class="below">
    {#key table.remark}
      <p class={['remark', { refusal: table.remark?.refusal }]}>
        {remark}{#if hintCost && isFresh && !table.remark?.refusal}<span class="narrow">
            <HintCost cost={hintCost} />
          </span>{/if}
      </p>
    {/key}
    {#if !table.playing && !demonstration}
      <ResultPanel {play} />
    {:else}
      {#if rules.kind === 'range'}<NumberLine {rows} max={rules.max} />{/if}
      <Place name="below" given={{ play }} />
      {#if session.settings.keyboard && hasRow}
        <Keyboard
          {rules}
          dimmed={session.settings.tips || easyPins ? ruledOut(rows) : undefined}
          earned={bestPins(rows)}
          oneLine={pencilled}
          alphabetical={session.settings.alphabetical}
          onsymbol={game.type}
          onbackspace={game.backspace}
          onmousedown={keepFocus}
          describe={(symbol) => describeKey(app, symbol)}
        >
          {#snippet overlay(symbol)}<Place name="key" given={{ symbol }} />{/snippet}
        </Keyboard>
      {/if}
    {/if}
  </div>
</main>

{#if table.playing}
  <Dragging symbols={rules.symbols} onput={game.put} onswap={game.swap} onremove={game.remove} />
{/if}

<style>
  /* In a small window a hint scrolls before the board has fewer than four rows. */
  main {
    --least-board: 15.5rem;
    display: grid;
    flex: 1;
    grid-template:
      'status' auto 'board' minmax(var(--least-board), 1fr) 'aside' minmax(0, auto) 'below' auto
      / minmax(0, max(28rem, var(--wanted)));
    justify-content: center;
    min-height: 0;
    padding: 0.35rem 0.55rem 0.5rem;
  }

  .over,
  .staged {
    --least-board: 6rem;
  }

  /* A finger on a piece carries it, and scrolls nothing. */
  main:not(.over) :global([data-symbol]) {
    touch-action: none;
  }

  .status {
    grid-area: status;
  }

  .board {
    --focus: var(--focus-on-paper);
    position: relative;
    display: flex;
    grid-area: board;
    margin-bottom: 0.55rem;
  }

  .aside {
    display: grid;
    grid-area: aside;
    align-content: start;
    gap: 0.6rem;
    overflow-y: auto;
  }

  .legend {
    display: none;
    color: var(--on-felt-soft);
    font-size: 0.92rem;
  }

  .legend p:not(:first-child) {
    margin-top: 0.6rem;
  }

  .cost {
    display: none;
    padding: 0 0.8rem;
  }

  .below {
    display: grid;
    grid-area: below;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  /* A long result scrolls rather than leave the window. The padding is room for its rim. */
  .over .below {
    max-height: 62vh;
    margin: 0 -0.5rem -0.5rem;
    padding: 0 0.5rem 0.5rem;
    overflow-y: auto;
  }

  .remark {
    display: grid;
    place-items: center;
    min-height: 2.3rem;
    padding: 0 0.5rem;
    font-size: 0.95rem;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .staged .remark {
    min-height: 0;
  }

  /* Under the board, the line that waits for a remark gives its room to a card. */
  @container not style(--layout: wide) {
    .aside:has(> :global(div > section)) + .below .remark {
      min-height: 0;
    }

    /* The legend keeps a hint's room, so that the grid does not move under a finger. */
    .puzzle .aside {
      height: 6.6rem;
    }

    .puzzle .aside:not(:has(:global(section))) .legend {
      display: block;
      padding: 0.35rem 0.6rem;
      font-size: 0.82rem;
      line-height: 1.15;
    }

    .puzzle .legend :global(ul) {
      gap: 0.15rem;
    }

    .puzzle .legend p:not(:first-child) {
      margin-top: 0.15rem;
    }

    .puzzle .below .remark.remark {
      min-height: 2.3rem;
    }

    .puzzle .narrow {
      font-size: 0.82rem;
    }
  }

  .refusal {
    color: var(--focus-on-felt);
    font-weight: 700;
    animation: shake 220ms;
  }

  @container style(--layout: wide) {
    main {
      grid-template:
        'status board aside' minmax(0, 1fr) '. below .' auto
        / minmax(0, 16rem) clamp(26rem, var(--wanted), 100vw - 26rem) minmax(0, 16rem);
      column-gap: 0.9rem;
      padding: 0.7rem 0.9rem 0.8rem;
    }

    .legend,
    .cost {
      display: block;
    }

    .narrow {
      display: none;
    }
  }

  @media (max-aspect-ratio: 3/2) {
    @container style(--layout: wide) {
      main.long {
        grid-template:
          'status board' minmax(0, 1fr) 'status aside' minmax(0, auto) 'status below' auto
          / 12rem minmax(0, var(--wanted));
      }

      .long .aside {
        --layout: narrow;
      }
    }
  }

  @container style(--layout: low) {
    main {
      grid-template:
        'board status' auto 'board aside' minmax(0, 1fr) 'board below' minmax(0, auto)
        / minmax(0, max(24rem, var(--wanted))) minmax(19rem, 22rem);
      column-gap: 0.6rem;
    }

    main.puzzle,
    main.staged {
      grid-template-columns: minmax(0, 36rem) clamp(16.5rem, 100vw - 31rem, 22rem);
    }

    .puzzle .aside {
      height: auto;
    }

    main.over {
      grid-template-columns: minmax(0, max(24rem, var(--wanted))) minmax(25rem, 27rem);
    }

    .over .below {
      max-height: none;
    }

    .remark {
      min-height: 1.2rem;
    }

    .cost {
      display: block;
    }

    .narrow {
      display: none;
    }
  }

  @keyframes shake {
    25% {
      translate: -0.3rem;
    }

    75% {
      translate: 0.3rem;
    }
  }
</style>
