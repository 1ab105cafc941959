<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  interface Props extends HTMLButtonAttributes {
    label: string
    /** A line each, under the label. */
    notes?: (string | false | undefined)[]
    /** Stands after those lines. */
    note?: Snippet
    /** Something waits here for the player. */
    due?: boolean
    /** Stands before the label. */
    icon?: Snippet
    /** A picture, above the label. */
    children?: Snippet
  }

  const { label, notes = [], note, due = false, icon, children, ...button }: Props = $props()
  const id = $props.id()
</script>

<button class={['card', { due }]} aria-label={label} aria-describedby={id} {...button}>
  {#if children}<div class="picture">{@render children()}</div>{/if}
  {#if icon}<span class="icon">{@render icon()}</span>{/if}
  <b>{label}</b>
  <span class="notes" {id}>
    {#each notes.filter(Boolean) as note, index (index)}<div>{note}</div>{/each}
    {@render note?.()}
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template: 'picture picture' auto 'icon label' auto 'icon notes' 1fr / auto minmax(0, 1fr);
    padding: 0.5rem 0.65rem;
    line-height: 1.2;
    text-align: start;
  }

  button:hover {
    border-color: var(--line-strong);
    background: var(--sunken);
  }

  .due,
  .due:hover {
    --text-soft: var(--on-gold);
    border-color: var(--gold-edge);
    background: var(--gold);
    color: var(--on-gold);
  }

  .due:hover {
    filter: brightness(0.95);
  }

  .picture {
    grid-area: picture;
    margin: -0.15rem -0.3rem 0.35rem;
  }

  .icon {
    display: grid;
    grid-area: icon;
    align-self: center;
    margin-right: 0.6rem;
    font-size: 1.25rem;
  }

  button:not(.due) .icon {
    color: var(--accent);
  }

  b {
    grid-area: label;
    font-size: 1.05rem;
  }

  .notes {
    grid-area: notes;
    color: var(--text-soft);
    font-size: 0.88rem;
  }
</style>
