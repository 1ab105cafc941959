<script lang="ts">
  import { useApp } from '../feature'
  import type { Trainer } from './trainer.svelte'

  const { load }: { load: () => Promise<Trainer> } = $props()
  const { session, t } = useApp()
  const standing = $derived.by(() => {
    void [session.arrivals, session.player.id]
    return load().then((trainer) => trainer.standing())
  })
</script>

{#await standing}
  &nbsp;
{:then { progress: { level, course }, day }}
  {#if level === 1 && course.length === 0}{t('train.home.first')}
  {:else}{t(day.left > 0 ? 'train.home.level' : 'train.home.done', { level })}{/if}
{/await}
