<script lang="ts">
  import type { Preview } from '../../../core/api/lists'
  import { byLength } from '../../../core/words/own-list'
  import { findingText } from '../../../core/words/sift'
  import { useApp } from '../feature'

  const MAX_SHOWN = 40
  const MAX_EXAMPLES = 3

  const { preview }: { preview: Preview } = $props()
  const { t } = useApp()
  const { words, details, language, skipped, skippedCount, titles } = $derived(preview)
  const explained = $derived(words.filter((word) => details[word]?.meaning))
</script>

{#if words.length > 0}
  <section class="card">
    <h3>{t('lists.kept', { count: words.length })}</h3>
    <dl>
      {#each byLength(words) as group (group.length)}
        <dt>{t('lists.ofLength', { length: group.length, count: group.words.length })}</dt>
        <dd>
          {group.words.slice(0, MAX_SHOWN).join(', ')}{group.words.length > MAX_SHOWN ? ', …' : ''}
        </dd>
      {/each}
    </dl>
    {#if explained.length > 0}
      <p class="note">{t('lists.withMeanings', { count: explained.length })}</p>
      <ul class="note">
        {#each explained.slice(0, MAX_EXAMPLES) as word (word)}
          <li>
            <b><bdi lang={language}>{details[word]?.written ?? word}</bdi></b>
            <bdi>{details[word]?.meaning}</bdi>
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

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.2rem 0.8rem;
    margin: 0;
  }

  dl + p {
    margin-top: 0.5rem;
  }

  b {
    margin-right: 0.3rem;
  }

  dt {
    color: var(--text-soft);
    font-size: 0.9rem;
  }

  dd {
    margin: 0;
    font-weight: 650;
  }
</style>
