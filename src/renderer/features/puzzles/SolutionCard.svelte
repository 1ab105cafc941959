<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg'
  import PegText from '../../shared/board/PegText.svelte'
  import StepCard from '../../shared/board/StepCard.svelte'
  import TechniqueLink from '../../shared/controls/TechniqueLink.svelte'
  import { useApp } from '../feature'
  import type { Solution } from './solution.svelte'

  const { solution }: { solution: Solution } = $props()
  const { t } = useApp()
  const { page, solved } = $derived(solution)
</script>

{#if page && solved}
  <StepCard
    label={t('solution.title')}
    buttonsLabel={t('solution.title')}
    closeLabel={t('solution.close')}
    onclose={() => solution.close()}
  >
    <p><PegText rules={solved.rules} text={page.text} /></p>
    {#snippet caption()}
      {#if page.technique}<TechniqueLink technique={page.technique} />
      {:else}<b>{t('solution.title')}</b>{/if}
      {#if page.step}{t('hint.part', { number: page.step, count: solved.steps.length })}{/if}
    {/snippet}
    {#snippet buttons()}
      {#if !solution.isFirst}
        <button
          class="icon-button"
          aria-label={t('hint.back')}
          title={t('hint.back')}
          onclick={() => solution.back()}
        >
          <ChevronLeft />
        </button>
      {:else if solution.startsFromMarks}
        <button class="button" onclick={() => solution.open({ fromStart: true })}>
          {t('solution.fromStart')}
        </button>
      {/if}
      <button class="button primary" data-home onclick={() => solution.next()}>
        {t(solution.isLast ? 'notes.done' : 'lesson.next')}
      </button>
    {/snippet}
  </StepCard>
{/if}
