<script lang="ts">
  import Undo2 from 'lucide-static/icons/undo-2.svg'
  import type { Cleared } from '../../../core/api/stats'
  import Fault from '../../shared/controls/Fault.svelte'
  import { useApp } from '../feature'
  import { focusTop } from './focus-top'
  import { Task } from './task.svelte'
  import Working from './Working.svelte'

  const { cleared, done }: { cleared: Cleared; done: (sentence: string) => void } = $props()
  const { api, t, tell } = useApp()
  let banner: HTMLElement
  const task = new Task(tell)

  async function undo(): Promise<void> {
    const count = await task.run(() => api.undoClear())
    if (count === undefined) return
    if (banner) focusTop(banner)
    done(t('stats.clear.undone', { count }))
  }
</script>

<div class="line" bind:this={banner}>
  <div class="text">
    <p><b>{t('stats.clear.done', { count: cleared.count })}</b></p>
    <p class="note" title={cleared.backup}>
      {t('stats.clear.backup', { file: cleared.backup.replace(/.*[\\/]/, '') })}
    </p>
    {#if task.busy}<Working label={t('stats.clear.undoing')} />{/if}
    <Fault text={task.fault} />
  </div>
  <button class="button primary" aria-disabled={task.busy} onclick={undo}>
    <Undo2 />{t('stats.clear.undo')}
  </button>
</div>

<style>
  .line {
    flex: 1 1 100%;
  }

  .text {
    flex: 1 1 10rem;
  }

  .note {
    font-size: 0.82rem;
  }
</style>
