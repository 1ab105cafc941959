<script lang="ts">
  import Eye from 'lucide-static/icons/eye.svg'
  import Volume from 'lucide-static/icons/volume-2.svg'
  import { placeText } from '../../../core/class/place'
  import type { Play } from '../../../core/game/play'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import { isAudible, voiceFault } from './saying'

  const { play }: { play: Play } = $props()
  const app = useApp()
  const { commands, game, t, table } = app
  const step = $derived(play.mode.kind === 'practice' && play.mode.step)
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
  {#if step.clue && table.playing}
    <p class="clue">{t('lists.meaning', { meaning: step.clue })}</p>
  {/if}
  {#if isAudible(play) && !voiceFault(app, play.setup.language ?? t.language)}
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
{/if}

<style>
  button {
    text-align: start;
  }

  button:hover {
    border-color: var(--on-felt-soft);
  }

  .clue {
    max-width: 100%;
    max-height: 4.2em;
    overflow-y: auto;
    padding: 0.2rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--surface);
    color: var(--text);
    font-size: 1.1em;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  @container style(--layout: wide) {
    .clue {
      padding: 0.7rem 0.8rem;
      max-height: 40vh;
      font-size: 1.25em;
    }
  }
</style>
