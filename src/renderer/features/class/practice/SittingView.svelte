<script lang="ts">
  import Eye from 'lucide-static/icons/eye.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import { untrack } from 'svelte'
  import type { PlayIn } from '../../../../core/game/play'
  import { rulesOf } from '../../../../core/game/setup'
  import { rowName } from '../../../../core/wording/names'
  import { layoutOf } from '../../../../core/words/entry'
  import { keyboardOf } from '../../../../core/words/typed'
  import ClueView from '../../../shared/board/ClueView.svelte'
  import Keyboard from '../../../shared/board/Keyboard.svelte'
  import Tray from '../../../shared/board/Tray.svelte'
  import { focusBoard, keepFocus } from '../../../shared/focus'
  import { useApp } from '../../feature'
  import { spellingIn } from './answering'
  import AnswerRow from './AnswerRow.svelte'
  import { followList } from './practising'
  import Prompt from './Prompt.svelte'
  import { openLayout } from './saying'
  import WordResult from './WordResult.svelte'
  import WordRow from './WordRow.svelte'

  /** A row of more tiles may not fit on one line. */
  const WRAPS = 15

  const { play }: { play: PlayIn<'practice'> } = $props()
  const app = useApp()
  const { commands, dialogs, session, speech, t, table } = app
  const mode = $derived(play.mode)
  const language = $derived(mode.answerLanguage)
  const rules = $derived(rulesOf(play.round.setup))
  const layout = $derived(table.playing ? openLayout(mode) : layoutOf(spellingIn(mode), language))
  /** In tiles. */
  const width = $derived(
    layout.reduce((all, part) => all + part.length * (typeof part === 'string' ? 0.35 : 1.1), 1),
  )
  const keys = $derived(
    keyboardOf(
      mode.letters,
      language,
      session.settings.alphabetical ? undefined : t('language.keyboard'),
    ),
  )
  let row = $state<AnswerRow>()
  let scroller = $state<HTMLElement>()
  let boardHeight = $state(0)
  let rowHeight = $state(0)
  /** A word that takes several lines leaves room for the row before it, and the keys give way. */
  const least = $derived(
    table.playing && table.rows.length > 0 && width > WRAPS ? rowHeight * 2 : 0,
  )

  // A list is edited in a dialog, or on another computer.
  $effect(() => {
    void session.arrivals
    if (!dialogs.isOpen) untrack(() => void followList(app))
  })

  // This view is loaded on first use, by when the round may have asked for the focus in vain.
  $effect(() => untrack(() => void (dialogs.isOpen || focusBoard())))

  $effect(() => {
    void [table.rows.length, table.playing, boardHeight]
    scroller?.scrollTo({ top: scroller.scrollHeight })
  })
</script>

<main style:--width={width} style:--least="{least}px">
  <Prompt {play} />

  <section class="board" aria-labelledby="board-title">
    <h2 id="board-title" class="unseen">{t('board.title')}</h2>
    <Tray {rules}>
      <div class="sized">
        <div class="rows" bind:this={scroller} bind:clientHeight={boardHeight}>
          {#if table.rows.length > 0}
            <!-- In a toolbar a screen reader leaves the arrows and the letters to the game. -->
            <div
              class="played"
              role="toolbar"
              aria-orientation="vertical"
              aria-label={t('board.rows')}
            >
              {#each table.rows as played, index (index)}
                {const clue = $derived(typeof played.clue === 'object' ? played.clue : undefined)}
                <button
                  class="row"
                  data-row={index}
                  bind:offsetHeight={rowHeight}
                  tabindex={index === table.rows.length - 1 ? 0 : -1}
                  aria-label={rowName(t, rules, played, index)}
                  onmousedown={keepFocus}
                  onclick={() =>
                    speech.announce({ type: 'rowChosen', round: play.round, row: index })}
                  ondblclick={() => commands.run('copyRow', index)}
                >
                  <WordRow {layout} letters={played.guess} {language} {clue} />
                  {#if clue && !clue.fields && rules.kind === 'pins'}
                    <ClueView rules={{ ...rules, length: clue.black + clue.white }} {clue} />
                  {/if}
                </button>
              {/each}
            </div>{/if}
          {#if table.playing}
            {#key table.roundId}<AnswerRow bind:this={row} {play} {layout} />{/key}
          {:else if table.rows.at(-1)?.guess !== play.round.secret}
            <div class="row"><WordRow {layout} letters={play.round.secret} {language} /></div>
          {/if}
        </div>
      </div>
    </Tray>
  </section>

  <div class="below">
    {#if table.playing}
      <div class="help">
        <p class={{ refusal: table.remark?.refusal }}>{table.remark?.text}</p>
        <button
          class="inset"
          {...commands.tooltip('hint')}
          onmousedown={keepFocus}
          onclick={() => commands.run('hint')}
        >
          <Lightbulb />{t('practice.letter')}
        </button>
        <button
          class="inset"
          title={t('class.showWordNote')}
          onmousedown={keepFocus}
          onclick={() => commands.run('endGame')}
        >
          <Eye />{t('class.showWord')}
        </button>
      </div>
      {#if session.settings.keyboard}
        <Keyboard
          {rules}
          rows={keys}
          alphabetical={session.settings.alphabetical}
          onsymbol={(letter) => row?.type(letter)}
          onbackspace={() => row?.backspace()}
          onmousedown={keepFocus}
        />
      {/if}
    {:else}
      <WordResult {play} />
    {/if}
  </div>
</main>

<style>
  main {
    --board: max(4.6rem, var(--least) + 1.8rem);
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(var(--board), 20rem) auto;
    grid-template-columns: minmax(0, clamp(46rem, var(--width) * 2rem + 6rem, 72rem));
    justify-content: center;
    align-content: start;
    gap: 0.6rem;
    min-height: 0;
    padding: 0.5rem 0.55rem;
    overflow-y: auto;
  }

  .board {
    --focus: var(--focus-on-paper);
    position: relative;
    display: flex;
    min-height: 0;
  }

  .sized {
    flex: 1;
    container-type: size;
  }

  .rows {
    --side: 3.4rem;
    --share: calc((100cqw - var(--side) - 2rem) / var(--width));
    --size: clamp(1.45rem, min(var(--share), 48cqh), 3rem);
    --tile-width: clamp(1.25rem, var(--share), var(--size));
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, max-content);
    justify-content: center;
    align-content: safe center;
    height: 100%;
    overflow-y: auto;
  }

  .played {
    display: contents;
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(var(--side), auto);
    align-items: center;
    gap: 0.4rem;
    padding: 0.25rem 0.45rem;
    border-radius: 0.8rem;
    outline-offset: -0.15rem;
  }

  .below {
    display: grid;
    align-content: start;
    gap: 0.4rem;
  }

  .help {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2rem 0.4rem;
    font-size: 0.95rem;
  }

  .help p {
    width: 100%;
    min-height: 1.3em;
    line-height: 1.2;
    text-align: center;
  }

  .help button {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding: 0.25rem 0.7rem;
  }

  .help button:hover {
    border-color: var(--on-felt-soft);
  }

  .refusal {
    color: var(--focus-on-felt);
    font-weight: 700;
  }

  @container style(--layout: low) {
    main {
      grid-template: auto minmax(var(--board), 1fr) / minmax(0, 40rem) minmax(17rem, 22rem);
    }

    .below {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
