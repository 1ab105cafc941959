<script lang="ts">
  import X from 'lucide-static/icons/x.svg'
  import { boxesOf, isSupposed, keyOf, markOfBox, type Box } from '../../../core/game/pencil'
  import type { PinRules } from '../../../core/game/rules'
  import MarkBadge from '../../shared/board/MarkBadge.svelte'
  import Peg from '../../shared/board/Peg.svelte'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import type { GridKeys } from './grid-keys.svelte'
  import type { Pencil } from './pencil.svelte'

  const { rules, pencil, keys }: { rules: PinRules; pencil: Pencil; keys: GridKeys } = $props()
  const { t } = useApp()
  const lines = $derived([...rules.alphabet].map((symbol) => boxesOf(rules, symbol)))
  let grid: HTMLElement

  function headingOf(box: Box): string {
    return 'field' in box ? String(box.field + 1) : ''
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!keys.take(event)) return
    event.preventDefault()
    grid.querySelector<HTMLElement>(`[data-box="${keyOf(keys.box!)}"]`)?.focus()
  }
</script>

<!-- In a toolbar a screen reader leaves the arrows and the digits to the game. -->
<div
  bind:this={grid}
  class={['grid', rules.symbols, { counted: rules.secretRepeats }]}
  role="toolbar"
  tabindex="-1"
  aria-label={t('pencil.grid')}
  data-pencil
  style:--fields={rules.length}
  {onkeydown}
  onfocusin={() => keys.explain()}
  onmousedown={keepFocus}
>
  {#each lines[0] ?? [] as box (keyOf(box))}
    <span class="heading" aria-hidden="true">{headingOf(box)}</span>
  {/each}
  {#each lines as line, index (index)}
    {#each line as box, column (keyOf(box))}
      {const key = $derived(keyOf(box))}
      {const times = $derived('times' in box ? box.times : 0)}
      {const mark = $derived(markOfBox(pencil.shown.notes, box))}
      {const supposed = $derived(mark !== 'closed' && isSupposed(pencil.shown, box))}
      {const name = $derived(pencil.nameOf(box))}
      <button
        class={[
          mark,
          ['field', 'whole'][times] ?? 'count',
          { supposed, lit: pencil.lit.includes(key), wrong: pencil.wrong.includes(key) },
        ]}
        aria-label={name}
        title={name}
        data-box={key}
        tabindex={index === keys.cursor.line && column === keys.cursor.column ? 0 : -1}
        onfocus={() => keys.moveTo(index, column)}
        onclick={() => pencil.press(box)}
      >
        <span class="face" aria-hidden="true">
          <span class="symbol">
            {#if times > 1}{times}+{:else if rules.symbols === 'colours'}<Peg
                symbol={box.symbol}
              />{:else}{box.symbol}{/if}
          </span>
          {#if mark === 'crossed' && times === 0}<span class="cross"><X /></span>
          {:else if mark !== 'open' && mark !== 'closed'}
            <span class="badge">
              <MarkBadge
                mark={({ crossed: 'out', circled: 'in', ticked: 'placed' } as const)[mark]}
                {supposed}
              />
            </span>
          {/if}
        </span>
      </button>
    {/each}
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-area: grid;
    grid-auto-rows: var(--box-height);
    grid-template: 1.2rem / var(--whole-width) repeat(var(--fields), var(--box-width));
    place-self: center;
    justify-content: center;
    width: 100%;
    outline: none;
  }

  /* The counts lie under the pins. Without counts that room stays, so that the fields line up. */
  @container not style(--pencil: beside) {
    .grid {
      grid-template-columns:
        var(--whole-width) repeat(var(--fields), var(--box-width))
        repeat(2, var(--count-width));
    }
  }

  @container style(--pencil: beside) {
    .counted {
      grid-template-columns: repeat(calc(var(--fields) + 3), var(--box-width));
    }
  }

  .heading {
    place-self: center;
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 1;
  }

  /* The button takes its whole cell, so that a finger hits something between two faces too. */
  button {
    display: grid;
    min-width: 0;
    padding: 0.07rem;
    border-radius: 0.45rem;
    outline-offset: -0.1rem;
    container-type: size;
  }

  button:focus-visible {
    z-index: 2;
  }

  .face {
    --size: 95cqmin;
    position: relative;
    display: grid;
    place-items: center;
    border: 1px solid var(--outline);
    border-radius: 0.38rem;
    background: color-mix(in srgb, var(--tile) 84%, var(--wood));
    color: var(--on-tile);
    box-shadow: 0 0.06rem 0.08rem rgb(0 0 0 / 0.25);
    transition: background-color 120ms;
  }

  button:hover .face {
    border-color: var(--on-wood);
  }

  .symbol {
    display: grid;
    grid-area: 1 / 1;
    place-items: center;
    width: 66cqmin;
    height: 66cqmin;
    font-size: 62cqmin;
    font-weight: 650;
    line-height: 0;
  }

  .whole {
    grid-column: 1;
    padding-right: 0.22rem;
  }

  .whole .face,
  .count .face {
    background: var(--hollow-faint);
    color: var(--on-wood);
    box-shadow: none;
  }

  .whole .symbol {
    width: 86cqmin;
    height: 86cqmin;
    font-size: 68cqmin;
    font-weight: 800;
  }

  .field + .count {
    padding-left: 0.22rem;
  }

  .count .symbol {
    font-size: min(0.85rem, 56cqmin);
  }

  .field:is(.crossed, .closed) .face {
    background: var(--hollow-faint);
    box-shadow: none;
  }

  .closed .symbol,
  .field.crossed .symbol {
    visibility: hidden;
  }

  .whole.crossed .symbol {
    opacity: 0.45;
  }

  .count.crossed .symbol {
    font-weight: 400;
    text-decoration: line-through;
  }

  .cross {
    display: grid;
    grid-area: 1 / 1;
    color: var(--on-wood);
    font-size: 42cqmin;
    opacity: 0.6;
  }

  .cross > :global(svg) {
    stroke-width: 3;
  }

  .circled .face {
    background: var(--gold);
    color: var(--on-gold);
  }

  .ticked .face {
    background: var(--placed);
    color: var(--on-placed);
  }

  .ticked .symbol :global(svg) {
    outline: 0.1rem solid var(--on-placed);
  }

  .badge {
    position: absolute;
    top: -0.1rem;
    right: -0.1rem;
    z-index: 1;
  }

  .cross,
  .badge {
    animation: appear 160ms ease-out;
  }

  .grid .supposed .face {
    border: 0.12rem dashed var(--supposed);
    background: color-mix(in srgb, var(--supposed) 12%, var(--surface));
    color: var(--supposed);
  }

  .supposed .cross {
    color: inherit;
    opacity: 1;
  }

  .grid .lit .face {
    outline: 0.14rem solid var(--on-wood);
    outline-offset: -0.07rem;
  }

  .lit:is(.open, .crossed):not(.supposed) .face {
    background: color-mix(in srgb, var(--gold) 55%, var(--tile));
    color: var(--on-tile);
  }

  .lit .cross,
  .wrong .cross {
    color: inherit;
    opacity: 1;
  }

  .grid .wrong .face {
    z-index: 1;
    outline: 0.24rem double var(--danger);
    outline-offset: -0.07rem;
    background: color-mix(in srgb, var(--danger) 25%, var(--surface));
    color: var(--text);
  }

  @keyframes appear {
    from {
      scale: 1.8;
    }
  }
</style>
