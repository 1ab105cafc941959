<script lang="ts">
  import X from 'lucide-static/icons/x.svg'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import type { Guide } from './guide.svelte'

  const { guide }: { guide: Guide } = $props()
  const { speech, t } = useApp()
  const text = $derived(guide.sentences.join(' '))

  $effect(() => {
    if (text) speech.say(text)
  })
</script>

{#if text}
  <section class="card" aria-label={t('guide.title')}>
    <div>
      {#each guide.sentences as sentence (sentence)}<p>{sentence}</p>{/each}
    </div>
    <button
      class="icon-button"
      aria-label={t('guide.stop')}
      title={t('guide.stop')}
      onmousedown={keepFocus}
      onclick={() => guide.stop()}
    >
      <X />
    </button>
  </section>
{/if}

<style>
  section {
    --focus: var(--focus-on-paper);
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 4.6rem;
    padding: 0.4rem 0.3rem 0.4rem 0.8rem;
    line-height: 1.2;
  }

  p:last-child {
    font-weight: 750;
  }
</style>
