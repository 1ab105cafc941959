<script lang="ts">
  import type { Preview } from '../../../core/api/lists'
  import { findingText } from '../../../core/words/sift'
  import { useApp } from '../feature'

  const MAX_SHOWN = 40
  const MAX_EXAMPLES = 3

  const { preview }: { preview: Preview } = $props()
  const { t } = useApp()
  const { entries: words, language, skipped, skippedCount, titles } = $derived(preview)
  const explained = $derived(words.filter(({ meaning }) => meaning))
</script>

{#if words.length > 0}
  <section class="card">
    <h3>{t('lists.kept', { count: words.length })}</h3>
    <p>
      {words
        .slice(0, MAX_SHOWN)
        .map(({ written }) => written)
        .join(' · ')}
    </p>
    {#if explained.length > 0}
      <p class="note">{t('lists.withMeanings', { count: explained.length })}</p>
      <ul class="note">
        {#each explained.slice(0, MAX_EXAMPLES) as { written, meaning } (written)}
          <li>
            <b><bdi lang={language}>{written}</bdi></b>
            <bdi>{meaning}</bdi>
          </li>
        {/each}
      </ul>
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
{#if titles.length > 0}<p class="note">{t('lists.titles', { titles: titles.join('; ') })}</p>{/if}

<style>
  section {
    padding: 0.6rem 0.8rem;
  }

  h3 {
    margin-bottom: 0.25rem;
    font-size: 1rem;
  }

  b {
    margin-right: 0.3rem;
  }
</style>
