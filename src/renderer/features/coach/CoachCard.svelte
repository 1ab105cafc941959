<script lang="ts">
  import type { Component, Snippet } from 'svelte'
  import { keepFocus } from '../../shared/focus'

  interface Props {
    label: string
    icon: Component
    /** Icon buttons at the card's end. */
    actions?: { label: string; icon: Component; run: () => unknown }[]
    children: Snippet
    /** In a narrow window it shares a line with the actions, so that the text has the whole width. */
    footer?: Snippet
  }

  const { label, icon: Icon, actions = [], children, footer }: Props = $props()
</script>

<section class="inset" aria-label={label}>
  <span class="title" aria-hidden="true"><Icon /><b>{label}</b></span>
  <div class="content">{@render children()}</div>
  <div class="footer">{@render footer?.()}</div>
  <div class="actions">
    {#each actions as { label, icon: Icon, run } (label)}
      <button
        class="icon-button"
        aria-label={label}
        title={label}
        onmousedown={keepFocus}
        onclick={run}
      >
        <Icon />
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template:
      'content content content' auto 'title footer actions' auto / auto minmax(0, 1fr)
      auto;
    align-items: center;
    gap: 0 0.5rem;
    padding: 0.3rem 0.3rem 0.1rem 0.55rem;
    font-size: 0.88rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .title {
    display: flex;
    grid-area: title;
    align-items: center;
    gap: 0.4rem;
    color: var(--gold);
  }

  b {
    display: none;
  }

  .content {
    display: grid;
    grid-area: content;
    gap: 0.3rem;
  }

  .footer {
    display: flex;
    flex-wrap: wrap;
    grid-area: footer;
    align-items: center;
    gap: 0 0.8rem;
    container-type: inline-size;
  }

  .actions {
    display: flex;
    grid-area: actions;
  }

  button {
    width: 1.9rem;
    height: 1.6rem;
  }

  /* Beside the board, where GameView puts it in a wide window. */
  @container style(--layout: wide) {
    section {
      grid-template:
        'title actions' auto 'content content' auto 'footer footer' auto / minmax(0, 1fr)
        auto;
      row-gap: 0.3rem;
      padding: 0.4rem 0.5rem 0.5rem 0.8rem;
      font-size: 0.95rem;
      line-height: 1.3;
    }

    b {
      display: block;
      padding-block: 0.4rem;
      overflow-wrap: normal;
    }

    .content {
      gap: 0.6rem;
    }

    button {
      height: 2.1rem;
    }
  }
</style>
