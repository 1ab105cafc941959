<script lang="ts">
  import Delete from 'lucide-static/icons/delete.svg'
  import type { Snippet } from 'svelte'
  import type { Pin } from '../../../core/game/clue'
  import { DIGITS, type Rules } from '../../../core/game/rules'
  import { symbolName } from '../../../core/wording/names'
  import { keyRows } from '../../../core/basics/alphabet'
  import { useTranslator } from '../translator'
  import Peg from './Peg.svelte'
  import PinBadge from './PinBadge.svelte'

  interface Props {
    rules: Rules
    /** Letters in the order of the alphabet, not of the language's keyboard. */
    alphabetical: boolean
    /** Digits and colours in one line, which leaves the height to the board. */
    oneLine?: boolean
    /** The keys, row by row, where they are not those of the rules. */
    rows?: string[]
    dimmed?: ReadonlySet<string>
    /** Easy pins: the best pin that each symbol has earned. */
    earned?: ReadonlyMap<string, Pin>
    onsymbol: (symbol: string) => void
    onbackspace: () => void
    onmousedown?: (event: MouseEvent) => void
    /** Drawn over each key. */
    overlay?: Snippet<[string]>
    /** Said after a key's name. */
    describe?: (symbol: string) => string | undefined
  }

  const {
    rules,
    alphabetical,
    oneLine = false,
    rows,
    dimmed,
    earned,
    onsymbol,
    onbackspace,
    onmousedown,
    overlay,
    describe,
  }: Props = $props()
  const t = useTranslator()

  const lines = $derived.by(() => {
    if (rows) return rows
    if (rules.symbols === 'letters') {
      return keyRows(rules.alphabet, alphabetical ? undefined : t('language.keyboard'))
    }
    const symbols = rules.kind === 'pins' ? rules.alphabet : DIGITS
    const inKeyOrder = symbols.replace(/^0(.*)/, '$10')
    return symbols.length > 6 && !oneLine ? (inKeyOrder.match(/.{1,5}/g) ?? []) : [inKeyOrder]
  })

  let group: HTMLElement
  let stop = $state('')
  const tabStop = $derived(lines.join('').includes(stop) && stop ? stop : lines[0]?.[0])

  let clicked = false

  /** A double click on Play again ends on whichever key has taken that button's place. */
  function press(symbol: string, { detail }: MouseEvent): void {
    clicked ||= detail <= 1
    if (clicked) onsymbol(symbol)
  }

  function description(symbol: string): string | undefined {
    const pin = earned?.get(symbol)
    const parts = [
      dimmed?.has(symbol) && t('board.ruledOut'),
      pin && t(`board.earned.${pin}`),
      describe?.(symbol),
    ]
    const text = parts.filter(Boolean).join(', ')
    // Where a name is one character, Orca says the description alone.
    return text && rules.symbols !== 'colours' ? `${symbol}: ${text}` : text || undefined
  }

  /** The keyboard is one Tab stop, and the arrow keys move within it. */
  function move(event: KeyboardEvent): void {
    const keys = [...group.querySelectorAll('button')]
    const at = keys.findIndex((key) => key === event.target)
    const line = keys[at]?.parentElement
    const column = [...(line?.children ?? [])].findIndex((key) => key === event.target)
    const inLine = (other?: Element | null): Element | null | undefined =>
      other?.children[column] ?? other?.lastElementChild
    const targets: Record<string, Element | null | undefined> = {
      ArrowLeft: keys.at(at - 1),
      ArrowRight: keys[(at + 1) % keys.length],
      ArrowUp: inLine(line?.previousElementSibling),
      ArrowDown: inLine(line?.nextElementSibling),
    }
    if (!(event.key in targets)) return
    event.preventDefault()
    const target = targets[event.key]
    if (target instanceof HTMLElement) target.focus()
  }
</script>

<div
  bind:this={group}
  class={[
    'keyboard',
    rules.symbols,
    { oneLine, few: rules.kind === 'pins' && rules.alphabet.length <= 4 },
  ]}
  role="toolbar"
  aria-label={t('command.keyboard')}
  tabindex="-1"
  style:--across={oneLine
    ? lines[0]!.length + 1
    : Math.max(10, ...lines.map((line) => line.length))}
  onkeydown={move}
  {onmousedown}
>
  {#each lines as line, index (index)}
    <div class="keys">
      {#each line as symbol (symbol)}
        {const pin = $derived(earned?.get(symbol))}
        <!-- svelte-ignore a11y_role_supports_aria_props_implicit (ARIA 1.3 allows it everywhere) -->
        <button
          class={[pin && `earned-${pin}`, { dimmed: dimmed?.has(symbol) }]}
          aria-label={symbolName(t, rules, symbol)}
          aria-description={description(symbol)}
          data-symbol={rules.kind === 'pins' ? symbol : undefined}
          tabindex={symbol === tabStop ? 0 : -1}
          onfocus={() => (stop = symbol)}
          onclick={(event) => press(symbol, event)}
        >
          {#if rules.symbols === 'colours'}
            <span class="peg"><Peg {symbol} /></span><small data-key={symbol}></small>
          {:else}{symbol}{/if}
          {#if pin}<PinBadge {pin} />{/if}
          {@render overlay?.(symbol)}
        </button>
      {/each}
      {#if index === lines.length - 1}
        <button class="back" aria-label={t('key.backspace')} tabindex="-1" onclick={onbackspace}>
          <Delete />
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .keyboard {
    --key: min(2.6rem, 100cqw / var(--across) - 0.23rem);
    display: grid;
    gap: 0.3rem;
    container-type: inline-size;
  }

  .digits,
  .colours {
    --key: min(3.8rem, 14.28cqw - 0.23rem);
  }

  .oneLine {
    --key: min(3.8rem, 100cqw / var(--across) - 0.23rem);
  }

  /* Beside a low board, ten digits in a line would be too narrow to hit. */
  @container style(--layout: low) {
    .oneLine.digits {
      --key: calc(100cqw / 6 - 0.23rem);
    }

    .oneLine.digits .keys {
      flex-wrap: wrap;
    }
  }

  .keys {
    display: flex;
    justify-content: center;
    gap: 0.25rem;
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--key);
    height: clamp(2.1rem, 5.3vh, 2.7rem);
    padding-bottom: 0.15rem;
    border: 1px solid var(--outline);
    border-radius: 0.5rem;
    background: var(--tile);
    color: var(--on-tile);
    font-size: 1.2rem;
    font-weight: 700;
    box-shadow:
      inset 0 -0.2rem 0 var(--tile-edge),
      0 0.1rem 0.2rem rgb(0 0 0 / 0.35);
  }

  button:hover {
    background: color-mix(in srgb, var(--tile) 75%, var(--gold));
  }

  button:active {
    translate: 0 0.08rem;
  }

  .letters .back {
    width: calc(var(--key) * 1.6);
  }

  .colours button {
    height: clamp(2.5rem, 6vh, 3rem);
  }

  .peg {
    width: 2rem;
    height: 2rem;
  }

  /* A narrow key has its digit over the peg. */
  .oneLine .peg {
    --across: clamp(1.35rem, var(--key) - 1.2rem, 2rem);
    width: var(--across);
    height: var(--across);
    margin-top: calc(2rem - var(--across));
  }

  /* A child's few colours get keys for a child's hand, where the window has the height. */
  @media (min-height: 540px) {
    .colours.few {
      --key: min(5rem, 20cqw - 0.23rem);
    }

    .colours.few button {
      height: 3.9rem;
    }

    .few .peg {
      width: 3.1rem;
      height: 3.1rem;
    }
  }

  small::before {
    content: attr(data-key);
    position: absolute;
    top: 0.05rem;
    left: 0.22rem;
    font-size: 0.72rem;
  }

  .dimmed,
  .dimmed:hover {
    border-style: dotted;
    background: var(--inset);
    color: var(--on-felt-soft);
    font-weight: 300;
    text-decoration: line-through;
    box-shadow: none;
  }

  .dimmed .peg {
    opacity: 0.4;
    scale: 0.7;
  }
</style>
