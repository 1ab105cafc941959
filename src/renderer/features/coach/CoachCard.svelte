<script lang="ts">
  import type { Component, Snippet } from 'svelte'
  import { keepFocus } from '../../shared/focus'

  interface Props {
    label: string
    icon: Component
    /** Icon buttons at the card's end. */
    actions?: { label: string; icon: Component; run: () => unknown }[]
    children: Snippet
    /** What the text is an instance of. */
    topic?: Snippet
    footer?: Snippet
  }

  const { label, icon: Icon, actions = [], children, topic, footer }: Props = $props()
</script>

<section class="inset" aria-label={label}>
  <span class="title" aria-hidden="true"><Icon /><b>{label}</b></span>
  <div class="topic">{@render topic?.()}</div>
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
  /* The buttons come first, so that they stay in view where a long text has to scroll. */
  section {
    display: grid;
    grid-template:
      'title topic footer actions' auto 'content content content content' auto
      / auto minmax(0, 1fr) minmax(0, auto) auto;
    align-items: center;
    gap: 0 0.35rem;
    padding: 0.1rem 0.3rem 0.35rem 0.55rem;
    font-size: 0.88rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .topic {
    grid-area: topic;
    color: var(--gold);
    overflow-wrap: normal;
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
    justify-content: end;
    gap: 0 0.7rem;
  }

  .actions {
    display: flex;
    grid-area: actions;
  }

  button {
    width: 1.9rem;
    height: 1.6rem;
  }

  @container style(--layout: low) {
    section {
      grid-template:
        'title topic actions' auto 'footer footer footer' auto 'content content content' auto
        / auto minmax(0, 1fr) auto;
    }

    .footer {
      justify-content: start;
    }
  }

  /* Beside the board, where GameView puts it in a wide window. */
  @container style(--layout: wide) {
    section {
      grid-template:
        'title actions' auto 'topic topic' auto 'content content' auto 'footer footer' auto
        / minmax(0, 1fr) auto;
      row-gap: 0.2rem;
      padding: 0.4rem 0.5rem 0.5rem 0.8rem;
      font-size: 0.95rem;
      line-height: 1.3;
    }

    .topic:has(:global(button)) {
      margin-bottom: 0.25rem;
    }

    .footer {
      justify-content: start;
      container-type: inline-size;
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
