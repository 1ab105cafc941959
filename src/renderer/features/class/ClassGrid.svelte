<script lang="ts">
  import { standingText, type ClassTable } from '../../../core/class/class-table'
  import { useApp } from '../feature'
  import GradeMark, { MARKS } from './GradeMark.svelte'

  /** Thousands of cells are slow to lay out, and the hardest words come first. */
  const ROWS_AT_ONCE = 25

  const { table, describedBy }: { table: ClassTable; describedBy: string } = $props()
  const { t } = useApp()
  const grades = ['easy', 'hard', 'missed'] as const
  const names = $derived({
    none: t('class.grade.none'),
    ...Object.fromEntries(grades.map((grade) => [grade, t(`class.grade.${grade}`)])),
  } as Record<string, string>)

  let shown = $state(ROWS_AT_ONCE)
  $effect(() => {
    if (shown >= table.words.length) return
    const idle = requestIdleCallback(() => (shown += Math.max(shown, 4 * ROWS_AT_ONCE)))
    return () => cancelIdleCallback(idle)
  })
</script>

<p class="line note">
  {#each grades as grade (grade)}<span><GradeMark {grade} /> {names[grade]}</span>{/each}
</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
<div role="region" aria-label={t('class.grid')} aria-describedby={describedBy} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col" class="word">{t('class.word')}</th>
        <th scope="col">{t('class.hardFor')}</th>
        {#each table.pupils as pupil, index (index)}
          <th scope="col" class="pupil">
            <span><bdi>{pupil.name}</bdi> <small>{standingText(pupil, t)}</small></span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.words.slice(0, shown) as row (row.word)}
        <tr>
          <th scope="row" class="word" title={row.meaning}>
            <bdi lang={table.language}>{row.written}</bdi>
            <small><bdi>{row.meaning}</bdi></small>
          </th>
          <td class="count">{t('class.place', { place: row.hard, total: row.played })}</td>
          {#each row.grades as grade, index (index)}
            <td class={grade} data-mark={grade && MARKS[grade]}>{names[grade ?? 'none']}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    max-height: max(12rem, min(100vh, 58rem) - 19rem);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 0.9rem;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.2rem 0.4rem;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    text-align: center;
  }

  th {
    position: sticky;
    background: var(--surface);
  }

  thead th {
    top: 0;
    z-index: 2;
    vertical-align: bottom;
  }

  .word {
    left: 0;
    z-index: 1;
    max-width: min(16rem, 40cqw);
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }

  thead .word {
    z-index: 3;
  }

  .pupil {
    padding: 0.4rem 0.1rem;
  }

  .pupil span {
    display: inline-block;
    max-height: 9rem;
    overflow: hidden;
    text-overflow: ellipsis;
    writing-mode: sideways-lr;
  }

  small {
    color: var(--text-soft);
    font-weight: 400;
  }

  /* The mark is for the eye, and the cell's own text for the ear. */
  td::before {
    content: attr(data-mark) / '';
    font-size: 0.9rem;
  }

  td:not(.count) {
    font-size: 0;
    color: var(--accent);
    font-weight: 800;
  }

  td.hard {
    background: var(--gold);
    color: var(--on-gold);
  }

  td.missed {
    background: var(--danger);
    color: var(--on-danger);
  }
</style>
