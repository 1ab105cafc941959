<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Circle from 'lucide-static/icons/circle.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { TileMark } from '../../../core/game/notes'

  const { mark, supposed = false }: { mark: TileMark; supposed?: boolean } = $props()
  const Icon = $derived({ out: X, notHere: X, in: Circle, placed: Check }[mark])
</script>

<!-- Everywhere a cross means "not here", a circle "in the secret", and a tick "in its field". -->
<span class={[mark, { supposed }]} data-mark={mark} aria-hidden="true"><Icon /></span>

<style>
  span {
    /* On a row that has shrunk, it must leave the symbol in view. */
    --across: min(1.05rem, var(--size, 3rem) * 0.5);
    display: grid;
    flex: none;
    place-items: center;
    width: var(--across);
    height: var(--across);
    border-radius: 50%;
    background: var(--danger);
    color: var(--on-danger);
    font-size: calc(var(--across) * 0.63);
    box-shadow: 0 0 0 1px var(--raised);
    forced-color-adjust: none;
  }

  span > :global(svg) {
    stroke-width: 4;
  }

  .notHere {
    background: var(--raised);
    color: var(--danger);
    box-shadow: 0 0 0 1px var(--danger);
  }

  .in {
    background: var(--gold);
    color: var(--on-gold);
  }

  .placed {
    background: var(--accent);
    color: var(--on-accent);
  }

  .supposed {
    outline: 0.1rem dashed var(--supposed);
    background: var(--raised);
    color: var(--supposed);
    box-shadow: none;
  }
</style>
