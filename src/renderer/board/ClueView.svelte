<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import Check from '@lucide/svelte/icons/check'
  import type { Clue } from '../../core/game/clue'
  import type { Rules } from '../../core/game/rules'
  import { t } from '../state/session.svelte'
  import Pins from './Pins.svelte'

  const { rules, clue, drop }: { rules: Rules; clue?: Clue; drop?: boolean } = $props()

  /** The arrow points to where the secret is. */
  const ICONS = { low: ArrowUp, high: ArrowDown, correct: Check }
</script>

<span class="clue" aria-hidden="true">
  {#if typeof clue === 'string'}
    {const Icon = $derived(ICONS[clue])}
    <Icon strokeWidth={3} />{t(`clue.${clue}`)}
  {:else if rules.kind === 'pins'}
    <Pins holes={rules.length} pins={clue} {drop} />
    {#if clue && rules.symbols === 'digits'}+{clue.black} -{clue.white}{/if}
  {/if}
</span>

<style>
  .clue {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    font-weight: 700;
    white-space: nowrap;
  }
</style>
