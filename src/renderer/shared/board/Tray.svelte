<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Rules } from '../../../core/game/rules'

  const { rules, children }: { rules: Rules; children: Snippet } = $props()
  const fields = $derived(rules.kind === 'range' ? 3 : rules.length)
  const clueWidth = $derived.by(() => {
    if (rules.kind === 'range') return 7.2
    if (rules.easyPins) return 3
    const across = fields > 3 ? Math.ceil(fields / 2) : fields
    return (rules.symbols === 'digits' ? 3.7 : 1.6) + Math.min(across * 0.9, 4)
  })
</script>

<!-- The wooden board. It sizes its rows to fit, and lines them up in three columns. -->
<div class="tray" style:--fields={fields} style:--clue="{clueWidth}rem">
  <div class="rows">{@render children()}</div>
</div>

<style>
  .tray {
    display: flex;
    flex: 1 1 auto;
    min-height: 0;
    border: 2px solid var(--outline);
    border-radius: 1.1rem;
    background:
      repeating-linear-gradient(91deg, transparent 0 0.9rem, rgb(90 50 0 / 0.035) 1rem 1.5rem),
      linear-gradient(var(--wood), var(--wood-deep)) var(--wood);
    background-origin: border-box;
    color: var(--on-wood);
    box-shadow:
      0 0.3rem 0 var(--wood-edge),
      0 0.6rem 1.2rem rgb(0 0 0 / 0.35);
    container-type: inline-size;
  }

  .rows {
    --gap: min(0.3rem, 2rem / var(--fields));
    --size: min(
      var(--largest, 2.8rem),
      (100cqw - var(--clue) - 4.6rem) / var(--fields) - var(--gap)
    );
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 0.4rem 0.3rem;
  }

  .rows :global(.board-row) {
    display: grid;
    grid-template-columns: 2rem auto var(--clue);
    align-items: center;
    justify-content: center;
    column-gap: 0.55rem;
    padding: 0.2rem 0;
  }

  .rows :global(.board-fields) {
    display: flex;
    gap: var(--gap);
  }
</style>
