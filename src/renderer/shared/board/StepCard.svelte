<script lang="ts">
  import X from 'lucide-static/icons/x.svg'
  import type { Snippet } from 'svelte'
  import { keepFocus, moveAlong } from '../focus'

  interface Props {
    label: string
    buttonsLabel: string
    closeLabel: string
    onclose: () => unknown
    children: Snippet
    /** What this is, and how far along. */
    caption: Snippet
    buttons: Snippet
  }

  const { label, buttonsLabel, closeLabel, onclose, children, caption, buttons }: Props = $props()
</script>

<!-- The card under the board that leads through a lesson or a solution. -->
<section class="card" aria-label={label}>
  <div class="said">{@render children()}</div>
  <!-- In a toolbar a screen reader leaves the arrows to the game, which walks the rows with them. -->
  <div
    class="line"
    role="toolbar"
    tabindex="-1"
    aria-label={buttonsLabel}
    onkeydown={moveAlong}
    onmousedown={keepFocus}
  >
    <button class="icon-button" aria-label={closeLabel} title={closeLabel} onclick={onclose}>
      <X />
    </button>
    <span class="note">{@render caption()}</span>
    {@render buttons()}
  </div>
</section>

<style>
  section {
    --focus: var(--focus-on-paper);
    display: grid;
    gap: 0.35rem;
    padding: 0.5rem 0.6rem 0.4rem;
    background: var(--surface);
    font-size: 0.92rem;
    line-height: 1.25;
  }

  /* So that the board above keeps still from one sentence to the next. */
  .said {
    display: grid;
    align-content: start;
    gap: 0.35rem;
    min-height: 4lh;
  }

  .line {
    flex-wrap: nowrap;
    gap: 0.3rem;
  }

  .note {
    display: grid;
    flex: 1;
    justify-items: start;
    font-size: 0.8rem;
    line-height: 1.1;
  }

  .line :global(.icon-button) {
    width: 1.8rem;
  }

  .line :global(.button) {
    min-height: 2.1rem;
    padding-inline: 0.7rem;
  }

  @container style(--layout: wide) {
    section {
      padding: 0.7rem 0.9rem 0.6rem;
      font-size: 1.02rem;
      line-height: 1.3;
    }
  }
</style>
