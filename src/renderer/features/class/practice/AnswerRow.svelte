<script lang="ts">
  import { textOf } from '../../../../core/game/draft'
  import type { PlayIn } from '../../../../core/game/play'
  import { hintedFields } from '../../../../core/game/practice'
  import { keepFocus } from '../../../shared/focus'
  import { useApp } from '../../feature'
  import { answer, lettersIn } from './answering'
  import WordRow from './WordRow.svelte'

  const { play, layout }: { play: PlayIn<'practice'>; layout: (string | number[])[] } = $props()
  const app = useApp()
  const { game, t } = app
  let input: HTMLInputElement
  let caret = $state<number>()

  const { round, mode } = $derived(play)
  const letters = $derived(textOf(play.draft))
  const hinted = $derived(new Map(hintedFields(round).map((at) => [at, round.secret.charAt(at)])))

  // The row also changes from outside: it is played, erased or resumed.
  $effect(() => {
    if (lettersIn(play, input.value) === letters) return
    input.value = letters.toLocaleLowerCase(mode.answerLanguage)
    followCaret()
  })

  function followCaret(): void {
    // A change of the selection is still reported when the field has gone.
    if (document.activeElement !== input) return
    caret = lettersIn(play, input.value.slice(0, input.selectionStart ?? 0)).length
  }

  function take(): void {
    game.setNumber(lettersIn(play, input.value))
    followCaret()
  }

  export function type(text: string): void {
    const { selectionStart, selectionEnd } = input
    input.setRangeText(text, selectionStart ?? 0, selectionEnd ?? 0, 'end')
    take()
  }

  export function backspace(): void {
    const { selectionStart: start, selectionEnd: end } = input
    if (start && start === end) input.setSelectionRange(start - 1, end)
    type('')
  }

  /** Selects a field's letter, so that the next one typed takes its place. */
  function select(field: number): void {
    const { value } = input
    let start = value.length
    while (start > 0 && lettersIn(play, value.slice(0, start)).length > field) start--
    input.setSelectionRange(start, start + 1)
    followCaret()
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return
    event.preventDefault()
    if (!event.repeat) answer(app, input.value)
  }
</script>

<!-- One real text field lies under the tiles, so dead keys, input methods and screen readers work as anywhere. -->
<div
  class={['draft', { full: (caret ?? 0) >= round.secret.length }]}
  role="group"
  aria-label={t('board.draft')}
>
  <input
    bind:this={input}
    aria-label={t('practice.answer')}
    lang={mode.answerLanguage}
    maxlength="100"
    autocomplete="off"
    spellcheck="false"
    data-home
    oninput={take}
    onkeydown={onKey}
    onselectionchange={followCaret}
    onfocus={followCaret}
    onblur={() => (caret = undefined)}
    onpaste={(event) => event.stopPropagation()}
  />
  <WordRow
    {layout}
    {letters}
    language={mode.answerLanguage}
    {hinted}
    cursor={caret}
    onfield={select}
  />
  <button
    class="ok"
    disabled={letters === ''}
    onmousedown={keepFocus}
    onclick={() => answer(app, input.value)}
  >
    {t('board.ok')}
  </button>
</div>

<style>
  .draft {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--side);
    align-items: center;
    gap: 0.4rem;
    padding: 0.45rem;
    border-radius: 0.8rem;
    background: color-mix(in srgb, var(--on-wood) 9%, transparent);
  }

  /* No field is left to show the focus. */
  .full {
    outline: 0.17rem solid var(--focus);
    outline-offset: -0.17rem;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    pointer-events: none;
    /* Blinking, even unseen, would keep an idle window painting. */
    caret-animation: manual;
  }

  .ok {
    height: 2.5rem;
    border: 1px solid var(--outline);
    border-radius: 0.6rem;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 1.1rem;
    font-weight: 800;
    box-shadow: inset 0 -0.2rem 0 var(--gold-edge);
  }

  .ok:disabled {
    background: var(--hollow);
    color: inherit;
    box-shadow: none;
    opacity: 0.6;
  }
</style>
