<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Minus from 'lucide-static/icons/minus.svg'
  import MoveHorizontal from 'lucide-static/icons/move-horizontal.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { TileMark } from '../../../core/game/notes'

  const { mark }: { mark: TileMark } = $props()
  const Icon = $derived({ out: X, in: MoveHorizontal, placed: Check, notHere: Minus }[mark])
</script>

<!-- Each mark has a sign of its own, so that nothing rests on colour. -->
<span class={mark} data-mark={mark} aria-hidden="true"><Icon /></span>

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
    font-size: calc(var(--across) * 0.63);
    box-shadow: 0 0 0 1px var(--raised);
    forced-color-adjust: none;
  }

  span > :global(svg) {
    stroke-width: 3.5;
  }

  .out,
  .notHere {
    background: var(--danger);
    color: var(--on-danger);
  }

  .in {
    background: var(--gold);
    color: var(--on-gold);
  }

  .placed {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
