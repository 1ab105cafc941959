<script lang="ts" module>
  export interface FieldIntents {
    /** Text that did not come as a plain key: a dead key's letter, or an input method's. */
    ontext: (text: string) => void
    onselect: (field: number) => void
    /** Without this the fields have no locks, as in a puzzle. */
    onhold?: (field: number) => void
  }
</script>

<script lang="ts">
  import Lock from 'lucide-static/icons/lock.svg'
  import LockOpen from 'lucide-static/icons/lock-open.svg'
  import { cursorOf, nextField, type Draft } from '../../../core/game/draft'
  import type { PinRules } from '../../../core/game/rules'
  import { symbolName } from '../../../core/wording/names'
  import { keepFocus } from '../focus'
  import { useTranslator } from '../translator'
  import Tile from './Tile.svelte'

  const {
    rules,
    draft,
    ontext,
    onselect,
    onhold,
  }: { rules: PinRules; draft: Draft } & FieldIntents = $props()
  const t = useTranslator()
  const inputs: (HTMLInputElement | undefined)[] = $state([])
  const cursor = $derived(cursorOf(draft))

  let focused: number | undefined = $state()
  /**
   * The focus goes to a field that is selected, but does not follow typing: a screen reader would
   * name the next field over each symbol. The ring is drawn at the cursor all the same.
   */
  const home = $derived(draft.selected ?? focused ?? cursor)

  $effect(() => {
    if (focused !== undefined) inputs[home]?.focus()
  })

  function nameOf(field: number): string {
    const symbol = draft.fields[field]
    // A letter or digit is the field's value.
    return symbol && rules.symbols === 'colours'
      ? t('board.fieldHolding', { field: field + 1, symbol: symbolName(t, rules, symbol) })
      : t('board.field', { field: field + 1 })
  }

  function valueOf(field: number): string {
    // A colour's key stands in while its field is selected, or Orca would call the field blank.
    const shown = rules.symbols !== 'colours' || draft.selected === field
    return (shown && draft.fields[field]) || ''
  }

  function take(input: HTMLInputElement, field: number, text: string | null): void {
    if (text) ontext(text)
    input.value = valueOf(field)
  }

  /** A screen reader moves the focus itself, and means by it what a click means. */
  function follow(input: HTMLInputElement, field: number): void {
    // After an arrow key Orca reads what is at the caret, and behind the symbol that is "blank".
    input.setSelectionRange(0, 0)
    const isWindowBack = field === focused
    focused = field
    if (isWindowBack) inputs[cursor]?.focus()
    else if (field !== cursor) onselect(field)
  }

  function leave({ currentTarget }: FocusEvent): void {
    if (currentTarget !== document.activeElement) focused = undefined
  }
</script>

<!-- Real inputs: only in those does Orca pass letters on, and only there do dead keys compose. -->
{#each draft.fields as symbol, field (field)}
  {const held = $derived(draft.held.includes(field))}
  {const HoldIcon = $derived(held ? Lock : LockOpen)}
  <span class={['place', rules.symbols, { next: field === nextField(draft) }]}>
    <input
      bind:this={inputs[field]}
      value={valueOf(field)}
      aria-label={nameOf(field)}
      aria-describedby={held ? 'field-held' : undefined}
      autocomplete="off"
      spellcheck="false"
      class={{ ringed: focused !== undefined && field === cursor }}
      tabindex={field === home ? 0 : -1}
      data-slot
      data-symbol={symbol}
      data-home={field === home ? '' : undefined}
      onclick={() => onselect(field)}
      onfocus={(event) => follow(event.currentTarget, field)}
      onblur={leave}
      oninput={(event) => {
        if (!(event instanceof InputEvent) || event.isComposing) return
        take(event.currentTarget, field, event.data)
      }}
      oncompositionend={(event) => take(event.currentTarget, field, event.data)}
    />
    <span class="face">
      {#key symbol}{#if symbol}<Tile symbols={rules.symbols} {symbol} />{/if}{/key}
    </span>
    {#if onhold}<button
        class={{ held, idle: !symbol }}
        aria-label={t('board.hold', { field: field + 1 })}
        title={t(held ? 'board.letGo' : 'board.holdPurpose')}
        aria-pressed={held}
        tabindex="-1"
        onmousedown={keepFocus}
        onclick={() => onhold(field)}
      >
        <HoldIcon />
      </button>{/if}
  </span>
{/each}
<span id="field-held" hidden>{t('board.isHeld')}</span>

<style>
  .place {
    position: relative;
    height: var(--size);
  }

  input {
    display: block;
    width: var(--size);
    height: var(--size);
    padding: 0;
    border: 0.12rem dashed var(--on-wood);
    border-radius: calc(var(--size) * 0.19);
    background: var(--hollow);
    color: transparent;
    caret-color: transparent;
    /* Blinking, even unseen, would keep an idle window painting. */
    caret-animation: manual;
    cursor: pointer;
    outline: none;
  }

  .ringed {
    outline: 0.19rem solid var(--focus);
    outline-offset: 0.04rem;
  }

  input::selection {
    background: transparent;
  }

  .colours input {
    border-radius: 50%;
  }

  .next input {
    border-style: solid;
    background: color-mix(in srgb, var(--field) 70%, transparent);
  }

  .face {
    position: absolute;
    inset: 0;
    pointer-events: none;
    /* So that a key lays out this field alone. */
    contain: size layout;
    /* Painted last, or its animation would have all that follows it painted anew. */
    z-index: 1;
  }

  input:global([data-lifted]) + .face {
    opacity: 0.25;
  }

  .face > :global(*) {
    animation: place 90ms ease-out;
  }

  button {
    position: absolute;
    top: 100%;
    display: grid;
    place-items: center;
    width: 100%;
    height: 1.6rem;
    margin-top: 0.1rem;
    border-radius: 0.5rem;
    font-size: 0.75rem;
  }

  button:hover {
    background: var(--hollow);
  }

  .idle {
    opacity: 0.35;
  }

  .held,
  .held:hover {
    background: var(--on-wood);
    color: var(--wood);
  }

  @keyframes place {
    from {
      scale: 1.15;
    }
  }
</style>
