<script lang="ts">
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import type { Technique } from '../../../core/game/techniques'
  import { keepFocus } from '../focus'
  import { useServices } from '../services'

  /** Without `onclick`, the lesson is that of the hint or solution on the board. */
  const { technique, onclick }: { technique: Technique; onclick?: () => unknown } = $props()
  const { commands, t } = useServices()
  const name = $derived(t(`technique.${technique}`))
</script>

<!-- The technique of the step in view, which leads to its lesson. -->
<button
  aria-label={t('hint.toLesson', { technique: name })}
  {...onclick ? {} : commands.tooltip('hintLesson')}
  onmousedown={keepFocus}
  onclick={onclick ?? (() => commands.run('hintLesson'))}
>
  <GraduationCap /><span>{name}</span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 1.6rem;
    border-radius: 0.4rem;
    font-weight: 700;
    line-height: 1.1;
    text-align: start;
  }

  span {
    text-decoration: underline dotted;
    text-underline-offset: 0.15em;
  }

  button:hover span {
    text-decoration-style: solid;
  }
</style>
