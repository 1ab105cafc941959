<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Clue, Code, Pin } from '../../../core/game/clue'
  import type { Rules } from '../../../core/game/rules'
  import { useTranslator } from '../translator'
  import ClueView from './ClueView.svelte'
  import ParLine, { usePar } from './ParLine.svelte'
  import Tile from './Tile.svelte'

  interface Props {
    rules: Rules
    number?: number
    /** Without one, the row is empty hollows. */
    code?: Code
    clue?: Clue
    /** For each field, the pin that it earned. Shown once the round is over. */
    earned?: readonly (Pin | undefined)[]
    drop?: boolean
    /** The fields and the pins that the coach points to. */
    lit?: { fields: readonly number[]; pins?: Pin }
    /** Drawn over each field. */
    overlay?: Snippet<[number]>
    /** Takes the clue's place. */
    children?: Snippet
  }

  const { rules, number, code, clue, earned, drop, lit, overlay, children }: Props = $props()
  const t = useTranslator()
  const par = usePar()
  const isPar = $derived(number !== undefined && number === par())
  const pins = $derived(earned ?? (typeof clue === 'object' ? clue.fields : undefined))
</script>

<!-- Only a picture: what holds it gives the name. -->
<span class="board-row" aria-hidden="true">
  <span class={['number', { isPar }]}>{isPar ? t('par.name', { par: number! }) : number}</span>
  <span class="board-fields">
    {#if rules.kind === 'range'}
      <Tile symbols="digits" symbol={code} wide />
    {:else}
      {#each { length: rules.length }, field}
        <span
          class={['place', rules.symbols, { lit: lit?.fields.includes(field) }]}
          data-field={field}
          data-symbol={code?.[field]}
          style:--field-index={field}
        >
          <Tile
            symbols={rules.symbols}
            symbol={code?.[field]}
            pin={pins && (pins[field] ?? null)}
          />
          {@render overlay?.(field)}
        </span>
      {/each}
    {/if}
  </span>
  {#if children}{@render children()}{:else if rules.kind === 'range' || !rules.easyPins}<ClueView
      {rules}
      {clue}
      {drop}
      lit={lit?.pins}
    />{/if}
  {#if isPar}<ParLine />{/if}
</span>

<style>
  .board-row {
    position: relative;
  }

  .number {
    font-size: 0.9rem;
    font-weight: 700;
    text-align: center;
  }

  .isPar {
    font-size: 0.7rem;
    line-height: 1;
  }

  .place {
    position: relative;
  }

  .lit {
    border-radius: calc(var(--size) * 0.19);
    background: var(--on-gold);
    outline: calc(var(--size) * 0.08) solid var(--on-gold);
  }

  .lit.colours {
    border-radius: 50%;
  }
</style>
