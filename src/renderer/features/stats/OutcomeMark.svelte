<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Flag from 'lucide-static/icons/flag.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { Outcome } from '../../../core/game/round'

  const { outcome }: { outcome: Outcome } = $props()
  const Icon = $derived({ won: Check, lost: X, ended: Flag }[outcome])
</script>

<!-- Outcomes differ in their symbol as well as their colour. The words stand beside it. -->
<span class={outcome} aria-hidden="true"><Icon /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border: 1px solid var(--outline);
    border-radius: 50%;
    background: var(--text-soft);
    color: var(--surface);
    font-size: 0.8em;
  }

  span > :global(svg) {
    stroke-width: 3;
  }

  .won {
    background: var(--gold);
    color: var(--on-gold);
  }

  .lost {
    background: var(--danger);
    color: var(--on-danger);
  }
</style>
