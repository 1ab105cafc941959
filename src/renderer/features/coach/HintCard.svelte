<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg'
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { Rules } from '../../../core/game/rules'
  import CodeTiles from '../../shared/board/CodeTiles.svelte'
  import PegText from '../../shared/board/PegText.svelte'
  import TechniqueLink from '../../shared/controls/TechniqueLink.svelte'
  import { focusBoard, keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import type { Coach } from './coach.svelte'
  import CoachCard from './CoachCard.svelte'

  const { coach, rules }: { coach: Coach; rules: Rules } = $props()
  const { commands, t, table } = useApp()
  const { hints, knowledge } = $derived(coach)
  const { card } = $derived(hints)
  const canNote = $derived(card?.facts && knowledge.marksWith(card.facts))
  // What the coach has told changes with the card.
  const field = $derived(card && !card.guess ? hints.fieldToShow() : undefined)

  function use(): void {
    hints.use()
    focusBoard()
  }

  function dismiss(): void {
    hints.dismiss()
    focusBoard()
  }

  function back(): void {
    hints.back()
    if (hints.earlier.length === 0) focusBoard()
  }
</script>

<CoachCard
  label={t('command.hint')}
  icon={Lightbulb}
  actions={[
    ...(hints.earlier.length > 0 ? [{ label: t('hint.back'), icon: ChevronLeft, run: back }] : []),
    { label: t('hint.next'), icon: ChevronRight, run: () => hints.next() },
    { label: t('hint.dismiss'), icon: X, run: dismiss },
  ]}
>
  {#if card}<p><PegText {rules} text={card.text()} /></p>
  {:else}<p class="soft">{t('coach.thinking')}</p>{/if}

  {#snippet topic()}
    {#if card?.technique && table.play?.mode.kind !== 'lesson'}
      <TechniqueLink technique={card.technique} />
    {/if}
  {/snippet}

  {#snippet footer()}
    {#if card?.part}<span class="soft">{t('hint.part', card.part)}</span>{/if}
    {#if card?.guess}
      <button {...commands.tooltip('useHint')} onmousedown={keepFocus} onclick={use}>
        <CodeTiles {rules} code={card.guess} /><span>{t('hint.use')}</span>
      </button>
    {:else if canNote}
      <button {...commands.tooltip('useHint')} onmousedown={keepFocus} onclick={use}>
        <span>{t('hint.note')}</span>
      </button>
    {/if}
    {#if field !== undefined && !card?.part}
      <button
        {...commands.tooltip('hintField')}
        onmousedown={keepFocus}
        onclick={() => hints.showField()}
      >
        <span>{t('hint.showField', { field: field + 1 })}</span>
      </button>
    {/if}
  {/snippet}
</CoachCard>

<style>
  .soft {
    color: var(--on-felt-soft);
  }

  button {
    --size: 1.25rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.5rem;
    min-height: 1.6rem;
    border-radius: 0.4rem;
    text-align: start;
  }

  button span {
    font-weight: 650;
    text-decoration: underline;
  }

  @container style(--layout: wide) {
    /* The tiles and their gaps must fit in the card. */
    button {
      --size: min(1.9rem, 15cqi);
    }
  }
</style>
