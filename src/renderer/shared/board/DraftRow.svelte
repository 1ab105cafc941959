<script lang="ts">
  import Eraser from 'lucide-static/icons/eraser.svg'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { isFull, textOf, type Draft } from '../../../core/game/draft'
  import type { Rules } from '../../../core/game/rules'
  import { keepFocus } from '../focus'
  import { useTranslator } from '../translator'
  import DraftFields, { type FieldIntents } from './DraftFields.svelte'
  import ParLine, { usePar } from './ParLine.svelte'

  interface Props extends FieldIntents {
    rules: Rules
    draft: Draft
    /** Its number, from 1. */
    number: number
    eraseTooltip: HTMLButtonAttributes
    onerase: () => void
    onplay: () => void
    /** The mouse has moved into the row. */
    onenter: () => void
    onnumber: (text: string) => void
  }

  const {
    rules,
    draft,
    number,
    eraseTooltip,
    onerase,
    onplay,
    onenter,
    onnumber,
    ...intents
  }: Props = $props()
  const t = useTranslator()
  const par = usePar()
  const ready = $derived(rules.kind === 'range' ? /\d/.test(textOf(draft)) : isFull(draft))

  let pointed = false

  /** Not `mouseenter`, which also comes when the row slides under a resting mouse. */
  function pointAt(): void {
    if (!pointed) onenter()
    pointed = true
  }

  function onNumber({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onnumber(currentTarget.value)
    if (currentTarget.value !== textOf(draft)) currentTarget.value = textOf(draft)
  }
</script>

<div
  class={['draft', { locks: rules.kind === 'pins' && intents.onhold }]}
  role="group"
  aria-label={t('board.draft')}
  onmousemove={pointAt}
  onmouseleave={() => (pointed = false)}
>
  <div class="board-row">
    <button
      class="icon-button"
      aria-label={t('command.erase')}
      {...eraseTooltip}
      onmousedown={keepFocus}
      onclick={onerase}
    >
      <Eraser />
    </button>
    <span class="board-fields">
      {#if rules.kind === 'pins'}
        <DraftFields {rules} {draft} {...intents} />
      {:else}
        <input
          value={textOf(draft)}
          aria-label={t('board.number', { max: rules.max })}
          inputmode="numeric"
          autocomplete="off"
          data-home
          oninput={onNumber}
        />
      {/if}
    </span>
    <button class="ok" disabled={!ready} onmousedown={keepFocus} onclick={onplay}>
      {t('board.ok')}
    </button>
  </div>
  {#if number === par()}<ParLine par={number} />{/if}
</div>

<style>
  .draft {
    --size: var(--place);
    --tile-width: var(--place);
    position: relative;
    flex: none;
    margin: 0.1rem 0;
    padding: 0.1rem 0;
    border-radius: 0.8rem;
    background: color-mix(in srgb, var(--on-wood) 9%, transparent);
  }

  .locks {
    padding-bottom: 1.55rem;
  }

  .icon-button {
    width: min(2rem, var(--number));
    height: min(2.3rem, var(--size) * 1.1);
    justify-self: center;
  }

  input {
    width: calc(var(--size) * 3);
    height: var(--size);
    border: 0.14rem solid var(--on-wood);
    border-radius: 0.5rem;
    background: var(--field);
    color: var(--on-tile);
    font-size: calc(var(--size) * 0.55);
    font-weight: 750;
    text-align: center;
    caret-animation: manual;
  }

  .ok {
    width: min(100%, 4.3rem);
    height: var(--size);
    border: 1px solid var(--outline);
    border-radius: 0.6rem;
    background: var(--gold);
    color: var(--on-gold);
    font-size: min(1.1rem, var(--size) * 0.62);
    font-weight: 800;
    box-shadow:
      inset 0 -0.2rem 0 var(--gold-edge),
      0 0.1rem 0.2rem rgb(0 0 0 / 0.35);
  }

  .ok:active:enabled {
    translate: 0 0.08rem;
  }

  .ok:disabled {
    background: var(--hollow);
    color: inherit;
    box-shadow: none;
    opacity: 0.6;
  }
</style>
