<script lang="ts">
  import type { PlayIn } from '../../../../core/game/play'
  import { gradeOf, WORD_GRADES } from '../../../../core/game/practice'
  import { useApp } from '../../feature'

  const { play }: { play: PlayIn<'practice'> } = $props()
  const { t } = useApp()
  const id = $props.id()
  const groups = $derived.by(() => {
    const { done, task } = play.mode
    const words = [...done, { ...task, grade: gradeOf(play.round) }].filter(({ again }) => !again)
    return WORD_GRADES.toReversed()
      .map((grade) => ({ grade, words: words.filter((word) => word.grade === grade) }))
      .filter(({ words }) => words.length > 0)
  })
</script>

<!-- How the words of a sitting went, those to learn first. -->
{#each groups as { grade, words } (grade)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (to be scrolled to, and heard) -->
  <section
    class="card"
    tabindex="0"
    aria-labelledby="{id}-{grade}"
    aria-describedby="{id}-{grade}-words"
  >
    <h3 id="{id}-{grade}">{t(`practice.group.${grade}`, { count: words.length })}</h3>
    <ul class="columns" id="{id}-{grade}-words">
      {#each words as { written, meaning } (written)}
        <li>
          <b><bdi lang={play.mode.language}>{written}</bdi></b>
          <bdi class="note">{meaning}</bdi>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  section {
    padding: 0.6rem 0.8rem;
  }

  h3 {
    margin-bottom: 0.35rem;
    font-size: 1rem;
  }

  .columns {
    gap: 0.15rem 0.75rem;
  }

  b {
    margin-right: 0.25rem;
  }
</style>
