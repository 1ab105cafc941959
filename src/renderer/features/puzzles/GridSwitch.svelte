<script lang="ts">
  import Grid from 'lucide-static/icons/grid-3x3.svg'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import type { Puzzling } from './puzzling.svelte'

  const { puzzling }: { puzzling: Puzzling } = $props()
  const { commands, t } = useApp()
  const shown = $derived(puzzling.place === 'below')
</script>

{#if puzzling.takesTurns}
  <button
    class="inset"
    aria-pressed={shown}
    title={commands.tooltip('pencil')}
    onmousedown={keepFocus}
    onclick={() => puzzling.showGrid(!shown)}
  >
    <Grid />{t('command.pencil')}
  </button>
{/if}

<style>
  button {
    font-weight: 700;
  }

  button:hover {
    border-color: var(--on-felt-soft);
  }

  [aria-pressed='true'] {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
