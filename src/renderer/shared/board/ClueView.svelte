<script lang="ts">
  import ArrowDown from 'lucide-static/icons/arrow-down.svg'
  import ArrowUp from 'lucide-static/icons/arrow-up.svg'
  import Check from 'lucide-static/icons/check.svg'
  import type { Clue, Pin } from '../../../core/game/clue'
  import type { Rules } from '../../../core/game/rules'
  import { useTranslator } from '../translator'
  import Pins from './Pins.svelte'

  const { rules, clue, drop, lit }: { rules: Rules; clue?: Clue; drop?: boolean; lit?: Pin } =
    $props()
  const t = useTranslator()

  /** The arrow points to where the secret is. */
  const ICONS = { low: ArrowUp, high: ArrowDown, correct: Check }
</script>

<span class="clue" aria-hidden="true">
  {#if typeof clue === 'string'}
    {const Icon = $derived(ICONS[clue])}
    <Icon />{t(`clue.${clue}`)}
  {:else if rules.kind === 'pins'}
    <Pins holes={rules.length} pins={clue} {drop} {lit} />
    {#if clue && rules.symbols === 'digits'}+{clue.black} -{clue.white}{/if}
  {/if}
</span>

<style>
  .clue {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    font-weight: 700;
    white-space: nowrap;
  }

  .clue > :global(svg) {
    stroke-width: 3;
  }
</style>
