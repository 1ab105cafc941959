<script lang="ts">
  import type { Technique } from '../../../core/game/techniques'
  import { hardestOf } from '../../../core/reasoning/step'
  import type { RowReview } from '../../../core/solver/review'
  import { codeName } from '../../../core/wording/names'
  import { stepText } from '../../../core/wording/steps'
  import CodeTiles from '../../shared/board/CodeTiles.svelte'
  import TechniqueLink from '../../shared/controls/TechniqueLink.svelte'
  import { useApp } from '../feature'
  import { knownText, slipText, type Played } from './wording'

  interface Props {
    played: Played
    review: RowReview
    onlesson: (technique: Technique) => void
  }

  const { played, review, onlesson }: Props = $props()
  const { t } = useApp()
  const { rules } = $derived(played)
  const { before, possible, slip, ignoredAClue, toldNothing, better } = $derived(review)
  /** A single possible secret says it all, and a few numbers are their own range. */
  const known = $derived(
    possible && (before.count === 1 || rules.kind === 'range') ? '' : knownText(t, played, review),
  )
</script>

{#snippet code(guess: string)}
  <span class="unseen">{codeName(t, rules, guess)}.</span>
  {#if rules.symbols === 'colours'}<CodeTiles {rules} code={guess} />
  {:else}<b aria-hidden="true">{guess}</b>{/if}
{/snippet}

<dl>
  {#if known}
    <dt>{t('review.known')}</dt>
    <dd>{known}</dd>
  {/if}
  {#if possible}
    <dt>{t('review.possible', { n: before.count })}</dt>
    <dd class="codes">
      {#each possible as secret (secret)}{@render code(secret)}{/each}
      {#if possible.length < before.count}
        <span>{t('review.unfit', { n: before.count - possible.length })}</span>
      {/if}
    </dd>
  {/if}
  {#if slip && ignoredAClue}
    <dt class="mark">{t('review.ignored')}</dt>
    <dd>
      {slipText(t, played, review)}
      {#if slip.why && rules.kind === 'pins'}
        <span class="why">{stepText(t, rules, ...slip.why.steps)}</span>
        {const technique = $derived(hardestOf(slip.why.steps))}
        {#if technique}<TechniqueLink {technique} onclick={() => onlesson(technique)} />{/if}
      {/if}
    </dd>
  {:else if slip}
    <dt>{t('review.test')}</dt>
    <dd>{t('review.testWhy')}</dd>
  {/if}
  {#if toldNothing}
    <dt class="mark">{t('review.toldNothing')}</dt>
    <dd>{t('review.toldNothingWhy')}</dd>
  {/if}
  {#if better && before.count !== 1}
    <dt>{t(better.best ? 'review.best' : 'review.better')}</dt>
    <dd class="codes">{@render code(better.guess)}</dd>
  {/if}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 11rem minmax(0, 1fr);
    align-items: start;
    gap: 0.3rem 0.8rem;
  }

  dd {
    margin: 0;
  }

  b {
    letter-spacing: 0.05em;
  }

  dt,
  .why {
    color: var(--text-soft);
  }

  .why {
    display: block;
  }

  .mark {
    padding-inline-start: 0.4rem;
    border-inline-start: 0.25rem solid var(--gold);
    color: var(--text);
    font-weight: 700;
  }

  .codes {
    --size: 1.4rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1.1rem;
  }

  @container (max-width: 44rem) {
    dl {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.1rem;
    }

    dt {
      margin-top: 0.25rem;
      font-size: 0.85rem;
    }
  }
</style>
