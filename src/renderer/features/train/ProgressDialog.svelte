<script lang="ts">
  import CircleCheck from 'lucide-static/icons/circle-check.svg'
  import CircleDashed from 'lucide-static/icons/circle-dashed.svg'
  import CircleDot from 'lucide-static/icons/circle-dot.svg'
  import { ALL_GAMES } from '../../../core/game/games'
  import { LESSON_OF, TECHNIQUES } from '../../../core/game/techniques'
  import type { Progress } from '../../../core/training/player'
  import { dateText } from '../../../core/wording/stats'
  import { dayLine, masteredLine, techniqueName } from '../../../core/wording/training'
  import LinePlot from '../../shared/controls/LinePlot.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import LevelMeter from './LevelMeter.svelte'
  import type { Trainer } from './trainer.svelte'

  const { trainer, close }: { trainer: Trainer } & DialogProps = $props()
  const { commands, t } = useApp()
  const id = $props.id()
  const ICONS = { new: CircleDashed, learning: CircleDot, mastered: CircleCheck }
  const PUZZLES = ALL_GAMES.filter(({ family }) => family === 'puzzle')
  const MAX_POINTS = 40

  /** After each puzzle; of a long course, at even steps back from the last. */
  function pointsOf({ course }: Progress): { at: number; name: string; value: number }[] {
    const step = Math.ceil(course.length / MAX_POINTS)
    return course.flatMap(({ date, exact }, at) =>
      (course.length - 1 - at) % step === 0 ? { at, name: dateText(t, date), value: exact } : [],
    )
  }
</script>

{#await trainer.standing({ withTechniques: true }) then { progress, day }}
  {const { level, course, skills } = progress}
  {const levelLine = t('train.level', { level })}
  <Dialog
    title={t('command.training')}
    size="broad"
    summary="{levelLine}. {masteredLine(t, progress)}. {dayLine(t, day)}"
    {close}
  >
    <div class="columns">
      <section class="stack">
        <h3>{levelLine}</h3>
        <div class="level"><LevelMeter {progress} /></div>
        <p>{dayLine(t, day)}</p>
        {#if course.length > 1}
          {const highest = Math.floor(course.reduce((most, { exact }) => Math.max(most, exact), 1))}
          {const first = {
            first: Math.floor(course[0]!.exact),
            date: dateText(t, course[0]!.date),
          }}
          {const label = t('train.course', { ...first, level, highest, n: course.length })}
          <div class="plot" role="img" aria-label={label}>
            <LinePlot
              points={pointsOf(progress)}
              range={[0, Math.max(4, Math.min(20, highest + 1))]}
              valueText={(value) => String(Math.floor(value))}
            />
          </div>
        {/if}
        <p class="note">{t('train.about')}</p>
      </section>
      <section class="stack">
        <h3>{masteredLine(t, progress)}</h3>
        <ul>
          {#each TECHNIQUES as one (one)}
            {const technique = techniqueName(t, one)}
            {const { mastery } = skills[one]}
            {const Icon = ICONS[mastery]}
            <li class={mastery}>
              <Icon />
              <span>
                <b>{technique}</b> <small id="{id}-{one}">{t(`train.mastery.${mastery}`)}</small>
              </span>
              <button
                class="button"
                aria-label={t('hint.toLesson', { technique })}
                onclick={() => commands.run('lessons', LESSON_OF[one])}
              >
                {t('train.lesson')}
              </button>
              <button
                class="button"
                aria-label={t('train.practiseOf', { technique })}
                aria-describedby="{id}-{one}"
                onclick={() => commands.run('train', one)}
              >
                {t('train.practise')}
              </button>
            </li>
          {/each}
        </ul>
      </section>
    </div>
    <div class="kinds" role="group" aria-labelledby="{id}-puzzles">
      <h3 id="{id}-puzzles">{t('command.puzzles')}</h3>
      {#each PUZZLES as { id: kind, facets } (kind)}
        <button class="button" onclick={() => commands.run('puzzles', kind)}>
          {t('puzzle.kind', facets)}
        </button>
      {/each}
    </div>
    {#snippet footer()}
      {#if trainer.isDealing}<span class="note dealing">{t('train.dealing')}</span>{/if}
      <button class="button" onclick={() => commands.run('lessons')}>{t('command.lessons')}</button>
      <button class="button" onclick={() => commands.run('puzzles')}>{t('command.puzzles')}</button>
      <button class="button primary" data-autofocus onclick={() => commands.run('train')}>
        {t(day.left > 0 ? 'command.train' : 'train.more')}
      </button>
    {/snippet}
  </Dialog>
{/await}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 23rem), 1fr));
    align-items: start;
    gap: 1rem 2rem;
  }

  .level {
    font-size: 1.5rem;
  }

  .plot {
    height: 11rem;
    font-size: 0.85rem;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.45rem;
    padding-block: 0.2rem;
    line-height: 1.1;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .kinds {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.45rem;
  }

  .kinds h3 {
    margin-inline-end: 0.5rem;
  }

  .kinds .button,
  li .button {
    min-height: 2rem;
    padding-inline: 0.6rem;
    font-size: 0.9rem;
  }

  small {
    display: block;
    color: var(--text-soft);
  }

  li > :global(svg) {
    color: var(--text-soft);
    font-size: 1.15rem;
  }

  .mastered > :global(svg) {
    color: var(--accent);
  }

  .dealing {
    margin-inline-end: auto;
  }
</style>
