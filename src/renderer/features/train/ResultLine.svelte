<script lang="ts">
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import { LESSON_OF } from '../../../core/game/techniques'
  import type { Day } from '../../../core/training/next'
  import { isClean } from '../../../core/training/player'
  import {
    dayLine,
    outcomeLine,
    techniqueIn,
    techniqueName,
    type Outcome,
  } from '../../../core/wording/training'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import LevelMeter from './LevelMeter.svelte'

  const { outcome, day, endsDay }: { outcome: Outcome; day: Day; endsDay: boolean } = $props()
  const { commands, t } = useApp()
  const missed = $derived(isClean(outcome.attempt.round) ? undefined : techniqueIn(outcome))
</script>

<div class="outcome">
  <LevelMeter progress={outcome.after} />
  <p>
    {outcomeLine(t, outcome)}
    {#if endsDay}<b>{dayLine(t, day)}</b>{/if}
  </p>
  {#if missed}
    {const label = $derived(t('hint.toLesson', { technique: techniqueName(t, missed) }))}
    <button
      class="icon-button"
      aria-label={label}
      title={label}
      onmousedown={keepFocus}
      onclick={() => commands.run('lessons', { id: LESSON_OF[missed], back: true })}
    >
      <GraduationCap />
    </button>
  {/if}
</div>

<style>
  .outcome {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.7rem;
  }

  p {
    line-height: 1.2;
  }

  b {
    display: block;
  }
</style>
