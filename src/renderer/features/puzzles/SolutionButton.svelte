<script lang="ts">
  import Footprints from 'lucide-static/icons/footprints.svg'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'

  const { commands, t } = useApp()
</script>

{#if commands.isEnabled('solution')}
  <button class="button" onmousedown={keepFocus} onclick={() => commands.run('solution')}>
    <Footprints />{t('command.solution')}
  </button>
{/if}
