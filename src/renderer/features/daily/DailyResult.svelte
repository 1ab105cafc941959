<script lang="ts">
  import { isIn, type Play } from '../../../core/game/play'
  import { useApp } from '../feature'
  import Streak from './Streak.svelte'

  const { play }: { play: Play } = $props()
  const { commands, t } = useApp()
</script>

{#if isIn(play, 'daily')}
  {#key play.roundId}<Streak {play} />{/key}
  <!-- Only for whoever comes back to the result, which is then laid on the table unbegun. -->
  {#if !play.began}
    <button class="button" onclick={() => commands.run('replayDaily')}>
      {t('command.replayDaily')}
    </button>
  {/if}
{/if}
