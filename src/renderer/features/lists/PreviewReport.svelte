<script lang="ts">
  import type { Preview } from '../../../core/api/lists'
  import { findingText, titlesText } from '../../../core/words/sift'
  import { useApp } from '../feature'

  const MAX_SHOWN = 40
  const MAX_TITLES = 20

  const { preview }: { preview: Preview } = $props()
  const { t } = useApp()
  const { entries: words, language, skipped, skippedCount, titles, titleCount } = $derived(preview)
  const explained = $derived(words.filter(({ meaning }) => meaning))
</script>

{#if words.length > 0}
  <section class="card">
    <h3>{t('lists.kept', { count: words.length })}</h3>
    <p lang={language}>
      {words
        .slice(0, MAX_SHOWN)
        .map(({ written }) => written)
        .join(' · ')}{words.length > MAX_SHOWN ? ' · …' : ''}
    </p>
    {#if explained.length > 0}
      <p class="note">{t('lists.withMeanings', { count: explained.length })}</p>
    {/if}
  </section>
{/if}
{#if skippedCount > 0}
  <section class="card">
    <h3>{t('lists.skipped', { count: skippedCount })}</h3>
    <ul class="note">
      {#each skipped as finding, index (index)}<li>{findingText(finding, t)}</li>{/each}
      {#if skippedCount > skipped.length}
        <li>{t('lists.more', { count: skippedCount - skipped.length })}</li>
      {/if}
    </ul>
  </section>
{/if}
{#if titles.length > 0}<p class="note">
    {titlesText(titles.slice(0, MAX_TITLES), titleCount, t)}
  </p>{/if}

<style>
  section {
    padding: 0.6rem 0.8rem;
  }

  h3 {
    margin-bottom: 0.25rem;
    font-size: 1rem;
  }
</style>
