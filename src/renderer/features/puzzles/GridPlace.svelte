<script lang="ts">
  import CornerDownLeft from 'lucide-static/icons/corner-down-left.svg'
  import Redo from 'lucide-static/icons/redo-2.svg'
  import Trash from 'lucide-static/icons/trash.svg'
  import Undo from 'lucide-static/icons/undo-2.svg'
  import { labelOf } from '../../../core/commands'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import PencilGrid from './PencilGrid.svelte'
  import type { Puzzling } from './puzzling.svelte'

  const { puzzling, place }: { puzzling: Puzzling; place: 'side' | 'below' } = $props()
  const { commands, game, speech, t, table } = useApp()

  const ready = $derived(puzzling.settled.every(Boolean))

  const WAYS = [
    ['undo', Undo],
    ['redo', Redo],
  ] as const
</script>

{#if puzzling.rules && puzzling.place === place}
  <section class={['card', place]} aria-label={t('command.pencil')}>
    <b aria-hidden="true" title={commands.tooltip('pencil')}>{t('command.pencil')}</b>
    <PencilGrid
      rules={puzzling.rules}
      notes={table.notes ?? {}}
      upright={place === 'side'}
      onfocusin={() => puzzling.explainKeys()}
      ontell={(name) => speech.say(name)}
      onchange={(notes) => game.mark({ notes })}
    />
    <div class="tools" role="presentation" onmousedown={keepFocus}>
      {#each WAYS as [way, Icon] (way)}
        <button
          class={['icon-button', { idle: !game.marking.can(way) }]}
          aria-label={t(labelOf(`${way}Mark`))}
          title={commands.tooltip(`${way}Mark`)}
          onclick={() => puzzling.go(way)}
        >
          <Icon />
        </button>
      {/each}
      {#if puzzling.hasRow}
        <button
          class="icon-button"
          aria-label={t('notes.clear')}
          title={t('notes.clear')}
          onclick={() => puzzling.clear()}
        >
          <Trash />
        </button>
        <button
          class={['icon-button', { ready }]}
          aria-label={t('pencil.toRow')}
          title={t('pencil.toRow')}
          onclick={() => puzzling.fillRow()}
        >
          <CornerDownLeft />
        </button>
      {/if}
    </div>
    <p class="note">{t('pencil.how')}</p>
  </section>
{/if}

<style>
  section {
    --focus: var(--focus-on-paper);
    display: grid;
    gap: 0.3rem;
    padding: 0.5rem;
    background: var(--surface);
  }

  .tools {
    display: flex;
    justify-content: space-evenly;
  }

  .idle {
    opacity: 0.4;
  }

  .tools .ready:enabled {
    background: var(--gold);
    color: var(--on-gold);
  }

  .note {
    line-height: 1.15;
  }

  .below {
    grid-template-columns: minmax(0, 1fr) auto;
    padding: 0.25rem;
  }

  .below .tools {
    flex-direction: column;
  }

  .below .icon-button {
    height: 1.65rem;
  }

  .below :is(b, .note) {
    display: none;
  }

  @media (max-height: 740px) {
    .note {
      display: none;
    }
  }
</style>
