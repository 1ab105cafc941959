<script lang="ts">
  import { checkSecret, DIGITS, type CodeFault } from '../../../core/game/rules'
  import { rulesOf, type Setup } from '../../../core/game/setup'
  import { typedBy } from '../../../core/keys'
  import { refusalMessage, ruleLine } from '../../../core/wording/names'
  import { symbolsIn } from '../../../core/words/spelling'
  import Keyboard from '../board/Keyboard.svelte'
  import Tile from '../board/Tile.svelte'
  import Fault from '../controls/Fault.svelte'
  import { useServices } from '../services'

  interface Props {
    setup: Setup
    /** What is typed so far, as the board spells it. */
    value: string
    /** Neither shown nor spoken. */
    hidden?: boolean
    /** Stands where a fault would, about a secret that obeys the rule. */
    doubt?: string
    onenter: () => void
  }

  let { setup, value = $bindable(), hidden = false, doubt, onenter }: Props = $props()
  const { session, speech, t, tell } = useServices()
  const id = $props.id()
  const rules = $derived(rulesOf(setup))
  const room = $derived(rules.kind === 'range' ? String(rules.max).length : rules.length)
  let input: HTMLInputElement
  let fault = $state<CodeFault | null>(null)

  // So that it can be typed anew without erasing it blind.
  $effect(() => {
    if (doubt) input.select()
  })

  /** The secret, if it obeys the game's rule; else the field says what is wrong. */
  export function take(): string | null {
    // Unseen, a word that was too long would pass as its first letters.
    if (hidden && fault === 'tooLong') change('')
    const checked = checkSecret(rules, value)
    if (checked.ok) return checked.value
    if (fault === checked.error) speech.say(tell(refusalMessage(rules, fault)))
    fault = checked.error
    input.focus()
    return null
  }

  function change(text: string): void {
    const symbols = symbolsIn(text, setup.language ?? t.language)
    const alphabet = rules.kind === 'range' ? DIGITS : rules.alphabet
    if (symbols.some((symbol) => !alphabet.includes(symbol))) fault = 'symbol'
    else if (symbols.length > room) fault = 'tooLong'
    else {
      value = symbols.join('')
      const checked = checkSecret(rules, value)
      fault = checked.ok || value.length < room ? null : checked.error
    }
    if (input.value !== value) input.value = value
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return
    const typed = typedBy(event, rules)
    if (event.key === 'Enter') {
      if (!event.repeat) onenter()
    } else if (typed !== null && typed !== event.key) change(value + typed)
    else return
    event.preventDefault()
  }

  /** A key that took the focus would be read out. */
  function focusField(event: MouseEvent): void {
    event.preventDefault()
    input.focus()
    input.setSelectionRange(value.length, value.length)
  }
</script>

<div class="field">
  <div class="line">
    <label for={id}>{t(hidden ? 'share.hiddenSecret' : 'share.secret')}</label>
    <span class="note" id="{id}-rule">{ruleLine(t, setup)}</span>
  </div>
  <div class="felt">
    <div class="tray">
      {#each { length: room }, field}
        <span class={['place', { next: field === value.length }]}>
          {#if hidden}
            <Tile symbols="letters" symbol={value[field] && '•'} />
          {:else}
            <Tile symbols={rules.symbols} symbol={value[field]} />
          {/if}
        </span>
      {/each}
      <!-- The real field lies unseen over the tiles, which only picture it. -->
      <input
        bind:this={input}
        {id}
        type={hidden ? 'password' : 'text'}
        autocomplete="off"
        data-autofocus
        aria-describedby="{id}-rule"
        aria-invalid={fault !== null}
        oninput={(event) =>
          (event instanceof InputEvent && event.isComposing) || change(input.value)}
        oncompositionend={() => change(input.value)}
        onkeydown={onKeyDown}
        onmousedown={focusField}
      />
    </div>
    {#if session.settings.keyboard}
      <Keyboard
        {rules}
        alphabetical={session.settings.alphabetical}
        onsymbol={(symbol) => change(value + symbol)}
        onbackspace={() => change(value.slice(0, -1))}
        onmousedown={focusField}
      />
    {/if}
  </div>
  <div class="fault">
    <Fault text={fault ? tell(refusalMessage(rules, fault)) : (doubt ?? null)} />
  </div>
</div>

<style>
  .line {
    gap: 0 0.5rem;
    align-items: baseline;
  }

  .felt {
    --focus: var(--focus-on-felt);
    display: grid;
    gap: 0.6rem;
    padding: 0.6rem 0.3rem;
    border: 1px solid var(--outline);
    border-radius: 0.8rem;
    background: radial-gradient(at 50% 30%, var(--felt) 40%, var(--felt-edge) 140%) var(--felt);
    user-select: none;
  }

  .tray {
    position: relative;
    display: flex;
    justify-self: center;
    gap: 0.3rem;
    padding: 0.35rem;
    border: 1px solid var(--outline);
    border-radius: 0.75rem;
    background: var(--wood);
  }

  .tray:focus-within {
    outline: 0.19rem solid var(--focus);
    outline-offset: 0.1rem;
  }

  /* Room is kept, so that the keys do not move under the mouse. */
  .fault {
    min-height: 1.35em;
  }

  .place {
    position: relative;
  }

  .tray:focus-within .next::after {
    content: '';
    position: absolute;
    inset: auto 28% 20%;
    border-bottom: 0.16rem solid var(--on-wood);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
  }
</style>
