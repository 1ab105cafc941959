<script lang="ts">
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import type { Technique } from '../../../core/game/techniques'
  import type { RowReview } from '../../../core/solver/review'
  import PlayedRow from '../../shared/board/PlayedRow.svelte'
  import { useApp } from '../feature'
  import RowNotes from './RowNotes.svelte'
  import { costText, countText, type Played } from './wording'

  interface Props {
    played: Played
    reviews: RowReview[]
    onlesson: (technique: Technique) => void
    ontry: (row: number) => void
  }

  const { played, reviews, ontry, onlesson }: Props = $props()
  const { t } = useApp()
  const COLUMNS = ['guess', 'before', 'after', 'cost', 'luck'] as const
</script>

<table class="table" aria-label={t('review.rows')}>
  <thead>
    <tr>
      {#each COLUMNS as column (column)}<th scope="col">{t(`review.${column}`)}</th>{/each}
      <th scope="col" class="unseen">{t('review.notes')}</th>
      <th scope="col" class="unseen">{t('review.secondTry')}</th>
    </tr>
  </thead>
  <tbody>
    {#each reviews as review (review.index)}
      {const { index, cost, luck } = $derived(review)}
      {const again = $derived(t('review.tryFrom', { row: index + 1 }))}
      <tr>
        <th scope="row"><PlayedRow rules={played.rules} row={played.rows[index]!} {index} /></th>
        {#each ['before', 'after'] as const as when (when)}
          <td data-label={t(`review.${when}`)}>{countText(t, review[when])}</td>
        {/each}
        <td class="cost" style:--share="{(cost?.guesses ?? 0) * 100}%">{costText(t, cost)}</td>
        <td data-label={t('review.luck')}>
          {#if luck === null}
            <span aria-hidden="true">–</span><span class="unseen">{t('review.notJudged')}</span>
          {:else}{t('review.share', { share: luck })}{/if}
        </td>
        <td class="notes"><RowNotes {played} {review} {onlesson} /></td>
        <td class="again">
          <button class="icon-button" title={again} aria-label={again} onclick={() => ontry(index)}>
            <RotateCcw />
          </button>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  /* A row is two lines: its figures, and what there is to say of it. */
  table {
    display: grid;
    grid-template-columns:
      auto repeat(2, minmax(min-content, 1fr)) minmax(0, 2.6fr) minmax(0, 1fr)
      auto;
    column-gap: 0.7rem;
    font-variant-numeric: tabular-nums;
  }

  table :is(thead, tbody, tr) {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }

  tr {
    position: relative;
    align-items: center;
    padding-block: 0.4rem;
  }

  table tbody th {
    padding-inline-end: 1rem;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  table :is(th, td) {
    padding: 0;
    border: none;
    text-align: start;
  }

  .cost::after {
    content: '';
    display: block;
    max-width: 9rem;
    height: 0.35rem;
    border-radius: 0.2rem;
    background: linear-gradient(to right, var(--gold) var(--share), var(--sunken) 0);
    box-shadow: 0 0 0 1px var(--outline);
    forced-color-adjust: none;
  }

  .again {
    grid-area: 1 / -2;
  }

  table .notes {
    grid-column: 1 / -1;
    padding-inline-start: 1.65rem;
  }

  @container (min-width: 44rem) {
    thead th,
    td[data-label] {
      overflow-wrap: normal;
    }
  }

  /* The figures get a line of their own, with the headings in their cells. */
  @container (max-width: 44rem) {
    thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    table {
      grid-template-columns: repeat(2, minmax(0, 1fr)) minmax(0, 2.4fr) auto;
    }

    tr {
      align-items: end;
    }

    table tbody th {
      padding: 0;
      grid-area: 1 / 1 / 2 / -2;
      align-self: center;
    }

    .again {
      justify-self: end;
    }

    table .notes {
      padding: 0;
    }

    td[data-label]::before {
      content: attr(data-label) / '';
      display: block;
      color: var(--text-soft);
      font-size: 0.85rem;
    }
  }
</style>
