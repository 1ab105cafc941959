<script lang="ts">
  import { misspellingOf, type ClassTable, type Pupil } from '../../../core/class/class-table'
  import { gradeOfMark } from '../../../core/class/marks'
  import { answerText, changeOf, misspellingsText, outOf } from '../../../core/class/table-text'
  import { WORD_GRADES } from '../../../core/game/practice'
  import { useApp } from '../feature'
  import GradeMark from './GradeMark.svelte'
  import LongTable from './LongTable.svelte'

  /** So few have room for what they wrote. */
  const FEW_PUPILS = 4

  const { table, describedBy }: { table: ClassTable; describedBy: string } = $props()
  const { t } = useApp()
  const { pupils, words, language } = $derived(table)
  const few = $derived(pupils.length <= FEW_PUPILS)
  const headings = $derived([t('class.word'), t('class.rightFirst'), t('class.misspellings')])

  function describePupil({ name, right, known, done, total, older, files }: Pupil): string {
    const file = files[0]?.fileName ?? ''
    const sentence = t('class.aboutPupil', { name, right, known, done, total, file })
    return older ? `${sentence} ${t('class.older')}` : sentence
  }

  function describe(row: number, column: number): string {
    const [word, pupil] = [words[row - 1], pupils[column - headings.length]]
    if (!word) return pupil ? describePupil(pupil) : (headings[column] ?? '')
    if (pupil) return `${pupil.name} · ${word.written} · ${answerText(pupil, word, t)}`
    const facts = [word.meaning, outOf(word.right, word.played, t), misspellingsText(table, word)]
    return [word.written, column > 0 && headings[column], facts[column]].filter(Boolean).join(' · ')
  }
</script>

<LongTable
  label={t('class.grid')}
  rows={words.length}
  widths={[11, 7.2, 9, ...pupils.map(() => (few ? 7 : 2.4))]}
  headHeight={few ? 3 : 6}
  {describedBy}
  {describe}
>
  {#snippet cell(row, column)}
    {const word = $derived(words[row - 1])}
    {const pupil = $derived(pupils[column - headings.length])}
    {#if !word && pupil}
      <span class={few ? 'text' : 'upright'}>
        <bdi>{pupil.name}{pupil.older ? '*' : ''}</bdi>
        <small>{outOf(pupil.right, pupil.done, t)}</small>
        <span class="unseen">{t('class.grade.right')}</span>
      </span>
    {:else if !word}
      <span class="text">{headings[column]}</span>
    {:else if pupil}
      {const grade = $derived(gradeOfMark(pupil.first[word.index]))}
      {const change = $derived(changeOf(pupil, word))}
      <span class="marks" aria-hidden="true">
        {#if grade}<GradeMark mark={grade} />{/if}{#if change}<GradeMark mark={change} />{/if}
      </span>
      {#if few}<bdi class="text" aria-hidden="true">{misspellingOf(pupil, word)}</bdi>{/if}
      <span class="unseen">{answerText(pupil, word, t)}</span>
    {:else if column === 0}
      <span class="text">
        <bdi lang={language}>{word.written}</bdi>
        <small><bdi>{word.meaning}</bdi></small>
      </span>
    {:else if column === 1}
      <span class="text">{outOf(word.right, word.played, t)}</span>
    {:else}
      <bdi class="text" lang={language}>{misspellingsText(table, word)}</bdi>
    {/if}
  {/snippet}
</LongTable>
<p class="legend note">
  {#each WORD_GRADES as mark (mark)}<span>
      <GradeMark {mark} />
      {t(`class.grade.${mark}`)}
    </span>{/each}
  {#each ['learnt', 'lost'] as const as mark (mark)}
    <span><GradeMark {mark} /> {t(`class.change.${mark}`)}</span>
  {/each}
</p>

<style>
  .text {
    padding-inline: 0.4rem;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }

  .marks {
    display: flex;
    padding-left: 0.15rem;
  }

  .upright {
    max-height: 100%;
    margin-inline: auto;
    overflow: hidden;
    line-height: 1.15;
    text-align: start;
    white-space: nowrap;
    writing-mode: sideways-lr;
  }

  small {
    color: var(--text-soft);
    font-weight: 400;
  }

  :global(thead) small {
    display: block;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.9rem;
  }
</style>
