<script lang="ts">
  import type { WordGrade } from '../../../core/game/practice'

  /** Shapes, so that nothing rests on colour. */
  const MARKS = { right: '✓', found: '!', shown: '✕', learnt: '↗', lost: '↘' } as const

  const { mark }: { mark: WordGrade | 'learnt' | 'lost' } = $props()
</script>

<span class={mark} aria-hidden="true">{MARKS[mark]}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    border-radius: 0.35em;
    color: var(--accent);
    font-weight: 800;
  }

  .found {
    background: var(--gold);
    color: var(--on-gold);
  }

  .shown {
    background: var(--danger);
    color: var(--on-danger);
  }

  .learnt,
  .lost {
    width: 0.9em;
    color: var(--text);
  }
</style>
