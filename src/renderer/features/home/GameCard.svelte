<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    note: string
    picture: Snippet
    /** Beside the button: a best or a streak. */
    record: Snippet
    /** The button's text, and its fuller name. */
    action: { text: string; name: string }
    onplay: () => void
    /** The choices. */
    children: Snippet
  }

  const { title, note, picture, record, action, onplay, children }: Props = $props()
  const id = $props.id()
</script>

<section class="card" aria-labelledby={id}>
  {@render picture()}
  <h3 {id}>{title}</h3>
  <p class="note" id="{id}-note">{note}</p>
  {@render children()}
  <div class="end">
    <p class="note" id="{id}-record">{@render record()}</p>
    <button
      class="button primary"
      aria-label={action.name}
      aria-describedby="{id}-note {id}-record"
      onclick={onplay}
    >
      {action.text}
    </button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.6rem;
  }

  h3 {
    line-height: 1.1;
  }

  .end,
  .end p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem;
  }

  .end {
    margin-top: auto;
    padding-top: 0.2rem;
  }
</style>
