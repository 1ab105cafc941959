<script lang="ts">
  import type { Clue, Pin as PinKind } from '../../../core/game/clue'
  import type { Rules } from '../../../core/game/rules'
  import { typedBy } from '../../../core/keys'
  import ClueView from '../../shared/board/ClueView.svelte'
  import Pin from '../../shared/board/Pin.svelte'
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import { useApp } from '../feature'
  import { readAnswer, writeAnswer } from './answer'

  interface Props {
    rules: Rules
    /** The clue to start from, when one is mended. */
    given?: Clue
    /** False while the computer thinks. The form stays, so that it keeps the focus. */
    ready: boolean
    onanswer: (clue: Clue) => void
  }

  const { rules, given, ready, onanswer }: Props = $props()
  const { speech, t } = useApp()
  const id = $props.id()
  let input: HTMLInputElement | undefined = $state()

  let text = $derived(typeof given === 'object' ? writeAnswer(given) : '')
  /** Half an answer, such as `10 `, is no fault until it is sent. */
  let unreadable = $state(false)
  const pins = $derived(readAnswer(text))
  const fields = $derived(rules.kind === 'pins' ? rules.length : 0)
  const tooMany = $derived(!!pins && pins.black + pins.white > fields)
  const counts = $derived(
    Array.from({ length: fields + 1 }, (_, value) => ({ value, label: String(value) })),
  )
  const fault = $derived.by(() => {
    if (tooMany) return t('computer.tooMany', { n: fields })
    return unreadable && !pins ? t('computer.unreadable') : undefined
  })

  /** A digit goes into the field from any control of the form, and from an AZERTY top row. */
  function redirect(event: KeyboardEvent): void {
    const typed = typedBy(event, { ...rules, symbols: 'digits' })
    if (!input || !typed || !/^\d$/.test(typed)) return
    if (event.target === input && typed === event.key) return
    event.preventDefault()
    input.focus()
    input.setRangeText(typed, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end')
    input.dispatchEvent(new Event('input', { bubbles: true }))
  }

  function oninput(): void {
    text = input!.value
    unreadable = false
  }

  function choose(pin: PinKind, count: number): void {
    text = writeAnswer({ black: 0, white: 0, ...pins, [pin]: count })
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (fault) return speech.say(fault)
    unreadable = !pins
    if (!ready || !pins) return
    onanswer(pins)
    text = ''
  }
</script>

{#if rules.kind === 'range'}
  <div class="directions">
    {#each ['low', 'correct', 'high'] as const as clue (clue)}
      <button
        class="button"
        aria-label={t(`clue.${clue}`)}
        aria-disabled={!ready}
        data-autofocus
        onclick={() => ready && onanswer(clue)}
      >
        <ClueView {rules} {clue} />
      </button>
    {/each}
  </div>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (a shortcut for its controls) -->
  <form onsubmit={submit} onkeydown={redirect}>
    {#each ['black', 'white'] as const as pin (pin)}
      {const label = $derived(t(`computer.${pin}`, { symbols: rules.symbols }))}
      <span class="name" aria-hidden="true"><span class="plate"><Pin {pin} /></span>{label}</span>
      <Chips
        {label}
        quiet
        options={counts}
        value={pins?.[pin]}
        onchange={(count) => choose(pin, count!)}
      />
    {/each}
    <div class="send line">
      <label class="note" for={id}>{t('computer.typing', { symbols: rules.symbols })}</label>
      <!-- A screen reader passes digits only to a text field. -->
      <input
        bind:this={input}
        {id}
        class="input"
        inputmode="numeric"
        autocomplete="off"
        maxlength="7"
        value={text}
        aria-invalid={!!fault}
        data-autofocus
        {oninput}
        onfocus={() => input?.select()}
      />
      <button class="button primary" aria-disabled={!ready || tooMany}>
        {t('computer.answer')}
      </button>
    </div>
    {#if fault}<div class="fault"><Fault text={fault} /></div>{/if}
  </form>
{/if}

<style>
  .directions {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.4rem;
  }

  .directions button {
    padding-inline: 0.4rem;
  }

  form {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.4rem 0.6rem;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-weight: 650;
  }

  .plate {
    padding: 0.2rem;
    border-radius: 0.4rem;
    background: var(--plate);
    forced-color-adjust: none;
  }

  .send {
    flex-wrap: nowrap;
    grid-column: 1 / -1;
    justify-content: space-between;
  }

  .send label {
    flex: 1;
    line-height: 1.15;
  }

  .send :is(input, button) {
    flex: none;
  }

  input {
    width: 4.2rem;
    font-weight: 700;
    text-align: center;
  }

  .fault {
    grid-column: 1 / -1;
  }
</style>
