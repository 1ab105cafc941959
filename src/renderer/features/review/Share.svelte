<script lang="ts">
  import { useApp } from '../feature'

  /** `share` is from 0 to 1, or null where there is nothing to judge. */
  const { share, kind }: { share: number | null; kind: 'skill' | 'luck' } = $props()
  const { t } = useApp()
</script>

{#if share === null}
  <span aria-hidden="true">–</span><span class="unseen">{t('review.notJudged')}</span>
{:else}
  {t('review.share', { share })}
  <span class={['bar', kind]} style:--share="{share * 100}%"></span>
{/if}

<style>
  .bar {
    --fill: var(--accent);
    display: block;
    min-width: 3.5rem;
    height: 0.4rem;
    border-radius: 0.2rem;
    background: linear-gradient(to right, var(--fill) var(--share), var(--sunken) 0);
    box-shadow: 0 0 0 1px var(--outline);
    forced-color-adjust: none;
  }

  .luck {
    --fill: var(--gold);
  }
</style>
