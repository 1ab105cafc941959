<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    /** The least width of a choice, in rem. */
    width?: number
    /** Shown beside the title, though it comes after the choices. */
    corner?: Snippet
    children: Snippet
  }

  const { title, width = 10.5, corner, children }: Props = $props()
  const id = $props.id()
</script>

<section aria-labelledby={id}>
  <!-- Orca's H puts the focus on a heading that can take it, and Tab then goes on from there. -->
  <h3 {id} tabindex="-1">{title}</h3>
  <div class="choices" style:--least="{width}rem">{@render children()}</div>
  {#if corner}<div class="corner">{@render corner()}</div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template: 'title corner' auto 'choices choices' auto / minmax(0, 1fr) auto;
    align-items: center;
    row-gap: 0.35rem;
  }

  .choices {
    display: grid;
    grid-area: choices;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr));
    gap: 0.55rem;
  }

  .corner {
    grid-area: corner;
  }
</style>
