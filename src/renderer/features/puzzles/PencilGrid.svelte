<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { Notes } from '../../../core/game/notes'
  import { cycleCell, cycleWhole, markOfCell, markOfWhole } from '../../../core/game/pencil'
  import type { PinRules } from '../../../core/game/rules'
  import { typedBy } from '../../../core/keys'
  import { boxName } from '../../../core/wording/puzzles'
  import Peg from '../../shared/board/Peg.svelte'
  import { keepFocus } from '../../shared/focus'
  import { useTranslator } from '../../shared/translator'

  interface Props {
    rules: PinRules
    notes: Notes
    /** The fields run across, as on the board. Else they run down, which takes less height. */
    upright: boolean
    onchange: (notes: Notes) => void
    /** With a box's name after a press, unless a screen reader reads it as that of the focus. */
    ontell: (name: string) => void
    onfocusin: () => void
  }

  const { rules, notes, upright, onchange, ontell, onfocusin }: Props = $props()
  const t = useTranslator()
  /** The line before the fields, which stands for the whole secret. */
  const WHOLE = -1

  let grid: HTMLElement
  let at = $state.raw({ index: 0, field: WHOLE })
  const fields = $derived([WHOLE, ...Array(rules.length).keys()])
  const cursor = $derived(within(at.index, at.field))

  function within(index: number, field: number): typeof at {
    return {
      index: Math.max(0, Math.min(rules.alphabet.length - 1, index)),
      field: Math.max(WHOLE, Math.min(rules.length - 1, field)),
    }
  }

  function nameOf(symbol: string, field: number, marks = notes): string {
    return boxName(t, rules, marks, symbol, field === WHOLE ? undefined : field)
  }

  function cycle(symbol: string, field: number): void {
    const next = field === WHOLE ? cycleWhole(notes, symbol) : cycleCell(notes, symbol, field)
    const [before, name] = [nameOf(symbol, field), nameOf(symbol, field, next)]
    if (name === before || document.activeElement?.ariaLabel !== before) ontell(name)
    onchange(next)
  }

  function focus(index: number, field: number): void {
    const to = within(index, field)
    grid.querySelectorAll('button')[to.index * fields.length + to.field + 1]?.focus()
  }

  /**
   * The grid is one Tab stop. A symbol's key marks that symbol in the cursor's field. The focus
   * stays, since Orca reads a box twice that gets the focus and a new name together.
   */
  function onkeydown(event: KeyboardEvent): void {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0
    const typed = typedBy(event, rules)
    const { index, field } = cursor
    if (across || down) focus(index + (upright ? down : across), field + (upright ? across : down))
    else if (typed && rules.alphabet.includes(typed)) cycle(typed, field)
    else return
    event.preventDefault()
  }
</script>

<!-- In a toolbar a screen reader leaves the arrows and the digits to the game. -->
<div
  bind:this={grid}
  class={['grid', { upright }]}
  role="toolbar"
  tabindex="-1"
  aria-label={t('pencil.grid')}
  data-pencil
  style:--lines={fields.length}
  {onkeydown}
  {onfocusin}
  onmousedown={keepFocus}
>
  {#each fields as field (field)}
    <span class="number" aria-hidden="true">
      {field === WHOLE ? t('pencil.field') : field + 1}
    </span>
  {/each}
  {#each rules.alphabet as symbol, index (symbol)}
    {#each fields as field (field)}
      {const isWhole = field === WHOLE}
      {const mark = $derived(
        isWhole ? markOfWhole(notes, symbol) : markOfCell(notes, symbol, field),
      )}
      {const name = $derived(nameOf(symbol, field))}
      <button
        class={[mark, { whole: isWhole }]}
        aria-label={name}
        title={name}
        tabindex={index === cursor.index && field === cursor.field ? 0 : -1}
        onfocus={() => (at = { index, field })}
        onclick={() => cycle(symbol, field)}
      >
        <span class="symbol" aria-hidden="true">
          {#if rules.symbols === 'colours'}<Peg {symbol} />{:else}{symbol}{/if}
        </span>
        {#if mark === 'crossed' || mark === 'out'}<span class="cross"><X /></span>{/if}
        {#if mark === 'placed' || mark === 'in'}<span class="tick"><Check /></span>{/if}
      </button>
    {/each}
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template: repeat(var(--lines), 1.6rem) / auto;
    gap: 1px;
    user-select: none;
  }

  .upright {
    grid-auto-flow: row;
    grid-auto-rows: clamp(1.5rem, 3.8vh, 1.85rem);
    grid-template: auto / minmax(min-content, 1fr) repeat(calc(var(--lines) - 1), minmax(0, 1fr));
  }

  .number {
    place-self: center;
    padding: 0 0.15rem;
    color: var(--text-soft);
    font-size: 0.8rem;
    font-weight: 700;
  }

  button {
    position: relative;
    display: grid;
    place-items: center;
    border: 1px solid var(--line);
    border-radius: 0.3rem;
    background: var(--raised);
    outline-offset: -0.12rem;
  }

  button:hover {
    border-color: var(--text);
  }

  .whole {
    border-color: var(--line-strong);
    background: var(--sunken);
    font-weight: 800;
  }

  .symbol {
    width: 1.1rem;
    height: 1.1rem;
    line-height: 1.1rem;
  }

  .whole .symbol {
    scale: 1.2;
  }

  :is(.crossed, .taken) .symbol {
    visibility: hidden;
  }

  .cross {
    position: absolute;
    display: grid;
    color: var(--text-soft);
    font-size: 0.75rem;
  }

  .out .symbol {
    opacity: 0.6;
  }

  .out .cross {
    color: var(--text);
    font-size: 1.3rem;
  }

  .placed,
  .in {
    border-color: var(--gold-edge);
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 800;
  }

  .tick {
    position: absolute;
    top: -0.15rem;
    right: -0.1rem;
    z-index: 1;
    display: grid;
    padding: 0.08rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.55rem;
  }

  .tick > :global(svg) {
    stroke-width: 4;
  }
</style>
