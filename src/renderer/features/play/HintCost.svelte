<script lang="ts">
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import type { HintCost } from '../../../core/game/modes'
  import { useApp } from '../feature'

  const { cost }: { cost: HintCost } = $props()
  const { t } = useApp()
</script>

<!-- The bulb's tooltip reaches neither a finger nor F5. -->
<span><Lightbulb />{t(`hint.wouldCost.${cost}`)}</span>

<style>
  span {
    display: flex;
    gap: 0.55rem;
    color: var(--on-felt-soft);
    font-size: 0.92rem;
    text-align: start;
  }

  span > :global(svg) {
    margin: 0.1em;
  }
</style>
