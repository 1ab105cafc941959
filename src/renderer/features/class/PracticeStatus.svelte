<script lang="ts">
  import Eye from 'lucide-static/icons/eye.svg'
  import Volume from 'lucide-static/icons/volume-2.svg'
  import { placeText } from '../../../core/class/place'
  import type { Play } from '../../../core/game/play'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import { isAudible } from './saying'

  const { play }: { play: Play } = $props()
  const { commands, game, t, table } = useApp()
  const step = $derived(play.practice)
</script>

{#if step}
  <button
    class="inset"
    title={t('command.playThrough')}
    onmousedown={keepFocus}
    onclick={() => commands.run('playThrough', play.setup.list)}
  >
    <b>{placeText(t, step)}</b>
  </button>
  {#if isAudible(play)}
    <button
      class="inset"
      title={commands.tooltip('repeatMeaning')}
      onmousedown={keepFocus}
      onclick={() => commands.run('repeatMeaning')}
    >
      <Volume />{t('class.listen')}
    </button>
  {/if}
  {#if table.playing}
    <button
      class="inset"
      title={t('class.showWordNote')}
      onmousedown={keepFocus}
      onclick={game.giveUp}
    >
      <Eye />{t('class.showWord')}
    </button>
  {/if}
  {#if step.clue && table.playing}
    <p class="clue">{t('lists.meaning', { meaning: step.clue })}</p>
  {/if}
{/if}

<style>
  button:hover {
    border-color: var(--on-felt-soft);
  }

  .clue {
    max-width: 100%;
    padding: 0.2rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--surface);
    color: var(--text);
    font-size: 1.1em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
