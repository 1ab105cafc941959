<script lang="ts">
  import type { Clue, Pin as PinKind, Pins } from '../../../core/game/clue'
  import type { Rules } from '../../../core/game/rules'
  import { typedBy } from '../../../core/keys'
  import { clueName } from '../../../core/text/names'
  import ClueView from '../../shared/board/ClueView.svelte'
  import Pin from '../../shared/board/Pin.svelte'
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import { useApp } from '../feature'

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
  const NO_PINS = { black: 0, white: 0 }

  let pins: Pins = $derived(typeof given === 'object' ? given : NO_PINS)
  /** Typing two digits gives the black pins and then the white. */
  let next: PinKind = 'black'
  const fields = $derived(rules.kind === 'pins' ? rules.length : 0)
  const tooMany = $derived(pins.black + pins.white > fields)
  const counts = $derived(
    Array.from({ length: fields + 1 }, (_, value) => ({ value, label: String(value) })),
  )

  function type(event: KeyboardEvent): void {
    const typed = typedBy(event, { ...rules, symbols: 'digits' })
    if (!typed || !/^\d$/.test(typed) || Number(typed) > fields) return
    event.preventDefault()
    pins = { ...(next === 'black' ? NO_PINS : pins), [next]: Number(typed) }
    next = next === 'black' ? 'white' : 'black'
    speech.say(clueName(t, rules, pins))
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (!ready || tooMany) return
    onanswer(pins)
    pins = NO_PINS
    next = 'black'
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
  <form onsubmit={submit} onkeydown={type}>
    {#each ['black', 'white'] as const as pin (pin)}
      {const label = $derived(t(`computer.${pin}`, { symbols: rules.symbols }))}
      <span class="name" aria-hidden="true"><span class="plate"><Pin {pin} /></span>{label}</span>
      <Chips
        {label}
        quiet
        options={counts}
        value={pins[pin]}
        onchange={(count) => (pins = { ...pins, [pin]: count })}
      />
    {/each}
    <div class="send line">
      <span class="note">
        {#if tooMany}<Fault text={t('computer.tooMany', { n: fields })} />
        {:else}{t('computer.typing')}{/if}
      </span>
      <button class="button primary" aria-disabled={!ready || tooMany} data-autofocus>
        {t('computer.answer')}
      </button>
    </div>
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

  .send button {
    flex: none;
  }
</style>
