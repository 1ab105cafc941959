<script lang="ts" module>
  /** Shapes, so that nothing rests on colour. */
  export const MARKS = { easy: '✓', hard: '!', missed: '✕' } as const
</script>

<script lang="ts">
  const { grade }: { grade: keyof typeof MARKS } = $props()
</script>

<span class={grade} aria-hidden="true">{MARKS[grade]}</span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 0.35em;
    color: var(--accent);
    font-weight: 800;
  }

  .hard {
    background: var(--gold);
    color: var(--on-gold);
  }

  .missed {
    background: var(--danger);
    color: var(--on-danger);
  }
</style>
