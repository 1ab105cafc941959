<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Clue, Code, Pin as PinKind } from '../../../core/game/clue'
  import type { Rules } from '../../../core/game/rules'
  import ClueView from './ClueView.svelte'
  import Pin from './Pin.svelte'
  import Tile from './Tile.svelte'

  interface Props {
    rules: Rules
    number?: number
    /** Without one, the row is empty hollows. */
    code?: Code
    clue?: Clue
    /** For each field, the pin that it earned. Shown once the round is over. */
    earned?: readonly (PinKind | undefined)[]
    drop?: boolean
    /** Drawn over each field. */
    overlay?: Snippet<[number]>
    /** Takes the clue's place. */
    children?: Snippet
  }

  const { rules, number, code, clue, earned, drop, overlay, children }: Props = $props()
</script>

<!-- Only a picture: what holds it gives the name. -->
<span class="board-row" aria-hidden="true">
  <span class="number">{number}</span>
  <span class="board-fields">
    {#if rules.kind === 'range'}
      <Tile symbols="digits" symbol={code} wide />
    {:else}
      {#each { length: rules.length }, field}
        {const pin = $derived(earned?.[field])}
        <span
          class={['place', { idle: earned && !pin }]}
          data-field={field}
          style:--field-index={field}
        >
          <Tile symbols={rules.symbols} symbol={code?.[field]} />
          {#if pin}<span class="badge"><Pin {pin} /></span>{/if}
          {@render overlay?.(field)}
        </span>
      {/each}
    {/if}
  </span>
  {#if children}{@render children()}{:else}<ClueView {rules} {clue} {drop} />{/if}
</span>

<style>
  .number {
    font-size: 0.9rem;
    font-weight: 700;
    text-align: center;
  }

  .place {
    position: relative;
  }

  .idle {
    scale: 0.8;
  }

  .badge {
    position: absolute;
    top: -0.2rem;
    right: -0.2rem;
    z-index: 1;
    padding: 0.14rem;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 0 1px var(--gold-edge);
    forced-color-adjust: none;
  }
</style>
