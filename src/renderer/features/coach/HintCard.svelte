<script lang="ts">
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { Rules } from '../../../core/game/rules'
  import { codeName } from '../../../core/text/names'
  import CodeTiles from '../../shared/board/CodeTiles.svelte'
  import { focusBoard, keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import CoachCard from './CoachCard.svelte'
  import type { Hints } from './hints.svelte'
  import { adviceText, countText, factText } from './wording'

  const { hints, rules }: { hints: Hints; rules: Rules } = $props()
  const { game, t } = useApp()

  function use(guess: string): void {
    game.paste(guess)
    focusBoard()
  }

  function dismiss(): void {
    hints.dismiss()
    focusBoard()
  }
</script>

<CoachCard
  label={t('command.hint')}
  icon={Lightbulb}
  actions={[
    { label: t('hint.next'), icon: ChevronRight, run: () => hints.next() },
    { label: t('hint.dismiss'), icon: X, run: dismiss },
  ]}
>
  {#each hints.shown as hint, index (hint)}
    <div class={['step', { earlier: index < hints.shown.length - 1 }]}>
      {#if hint.step === 'count'}
        <p>{countText(t, hint.count)}</p>
      {:else if hint.step === 'fact'}
        <p>{factText(t, rules, hint.fact)}</p>
      {:else if hint.advice}
        {const { guess } = hint.advice}
        <p>{adviceText(t, hint.advice, codeName(t, rules, guess))}</p>
        <button onmousedown={keepFocus} onclick={() => use(guess)}>
          <CodeTiles {rules} code={guess} /><span>{t('hint.use')}</span>
        </button>
      {:else}
        <p>{t('hint.noAdvice')}</p>
      {/if}
    </div>
  {/each}
  {#if hints.thinking}<p class={['thinking', { more: hints.shown.length > 0 }]}>
      {t('coach.thinking')}
    </p>{/if}
</CoachCard>

<style>
  .step {
    display: grid;
    gap: 0.3rem;
  }

  .earlier,
  .more {
    display: none;
  }

  .thinking {
    color: var(--on-felt-soft);
  }

  button {
    --size: 1.5rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-self: start;
    gap: 0.2rem 0.5rem;
    border-radius: 0.4rem;
    text-align: start;
  }

  button span {
    font-weight: 650;
    text-decoration: underline;
  }

  @container style(--layout: wide) {
    .step {
      container-type: inline-size;
    }

    .earlier {
      display: grid;
      padding-bottom: 0.7rem;
      border-bottom: 1px solid var(--inset-line);
      color: var(--on-felt-soft);
    }

    .more {
      display: block;
    }

    /* Six tiles and their gaps must fit in the card. */
    button {
      --size: min(1.9rem, 15cqi);
    }
  }
</style>
