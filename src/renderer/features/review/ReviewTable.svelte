<script lang="ts">
  import type { Row } from '../../../core/game/round'
  import type { Rules } from '../../../core/game/rules'
  import type { Count } from '../../../core/solver/outlook'
  import type { RowReview } from '../../../core/solver/review'
  import { codeName } from '../../../core/text/names'
  import CodeTiles from '../../shared/board/CodeTiles.svelte'
  import PlayedRow from '../../shared/board/PlayedRow.svelte'
  import { roundAverage } from '../../shared/solver/wording'
  import { useApp } from '../feature'
  import Share from './Share.svelte'

  const { rules, rows, reviews }: { rules: Rules; rows: Row[]; reviews: RowReview[] } = $props()
  const { t } = useApp()
  const COLUMNS = ['guess', 'before', 'after', 'skill', 'luck', 'better'] as const

  function countName({ count, source }: Count): string {
    if (count === 0) return t('review.noWord')
    return source === 'guesses' ? t('review.rareWords', { n: count }) : String(count)
  }
</script>

<table class="table" aria-label={t('review.rows')}>
  <thead>
    <tr>
      {#each COLUMNS as column (column)}<th scope="col">{t(`review.${column}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each reviews as review, index (index)}
      {const { better, average } = $derived(review)}
      <tr>
        <th scope="row"><PlayedRow {rules} row={rows[index]!} {index} /></th>
        {#each ['before', 'after'] as const as when (when)}
          <td data-label={t(`review.${when}`)}>{countName(review[when])}</td>
        {/each}
        {#each ['skill', 'luck'] as const as kind (kind)}
          <td data-label={t(`review.${kind}`)}><Share share={review[kind]} {kind} /></td>
        {/each}
        <td class="better" data-label={better && t('review.better')}>
          {#if better}
            <span class="unseen">{codeName(t, rules, better.guess)}</span>
            <CodeTiles {rules} code={better.guess} />
            <span class="note">
              {t(better.best ? 'review.bestLeaves' : 'review.goodLeaves', {
                better: roundAverage(better.average),
                yours: roundAverage(average ?? 0),
              })}
            </span>
          {:else if review.skill !== null}
            <span class="note">{t('review.noBetter')}</span>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-variant-numeric: tabular-nums;
  }

  tr {
    position: relative;
  }

  .better {
    --size: 1.45rem;
    --tile: var(--sunken);
    --on-tile: var(--text);
  }

  /* Each row becomes a block of three lines, with the headings in its cells. */
  @container (max-width: 44rem) {
    thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    tbody tr {
      display: grid;
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 0.3rem 0.7rem;
      padding-block: 0.55rem;
      border-top: 1px solid var(--line);
    }

    tbody :is(th, td) {
      padding: 0;
      border: none;
    }

    tbody th,
    .better {
      display: flex;
      flex-wrap: wrap;
      grid-column: 1 / -1;
      align-items: center;
      gap: 0.1rem 0.5rem;
    }

    td[data-label]::before {
      content: attr(data-label) / '';
      display: block;
      color: var(--text-soft);
      font-size: 0.85rem;
    }
  }
</style>
