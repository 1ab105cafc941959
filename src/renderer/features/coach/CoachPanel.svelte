<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Trash from 'lucide-static/icons/trash.svg'
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg'
  import { MARKS } from '../../../core/game/notes'
  import MarkBadge from '../../shared/board/MarkBadge.svelte'
  import PegText from '../../shared/board/PegText.svelte'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import type { Coach } from './coach.svelte'
  import CoachCard from './CoachCard.svelte'
  import HintCard from './HintCard.svelte'

  const { coach }: { coach: Coach } = $props()
  const { commands, t, table } = useApp()
  const { hints, notes, check } = $derived(coach)

  // A hint that is still being worked out is of no use once a row is played or the round is over.
  $effect(() => {
    void hints.moment
    return () => hints.cancel()
  })
</script>

{#if check.card && table.rules}
  <CoachCard label={t('settings.clueCheck')} icon={TriangleAlert}>
    <p><b>{check.card.headline?.()}</b> <PegText rules={table.rules} text={check.card.text()} /></p>
    {#snippet footer()}<p>{check.whatNext}</p>{/snippet}
  </CoachCard>
{:else if table.rules && (hints.card || hints.thinking)}
  <div class={{ behind: notes.on }}><HintCard {coach} rules={table.rules} /></div>
{/if}

{#if notes.on}
  <CoachCard
    label={t('command.notes')}
    icon={Pencil}
    actions={[
      { label: t('command.clearMarks'), icon: Trash, run: () => commands.run('clearMarks') },
      { label: t('notes.done'), icon: Check, run: () => coach.toggleNotes() },
    ]}
  >
    <p>{t('notes.how')}</p>
    <p class="roomy">{t('notes.keys')}</p>
    {#snippet footer()}
      <ul class="line">
        {#each MARKS as mark (mark)}<li><MarkBadge {mark} />{t(`notes.mark.${mark}`)}</li>{/each}
      </ul>
    {/snippet}
  </CoachCard>
{:else if table.playing && table.situation.pins && !table.situation.puzzle}
  <button
    class="inset"
    aria-label={t('command.notes')}
    {...commands.tooltip('notes')}
    onmousedown={keepFocus}
    onclick={() => coach.toggleNotes()}
  >
    <Pencil /><span class="roomy">{t('command.notes')}</span>
  </button>
{/if}

<style>
  ul {
    gap: 0.2rem 0.8rem;
  }

  li,
  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-weight: 650;
  }

  button {
    outline-offset: -0.19rem;
  }

  button:hover {
    border-color: var(--on-felt-soft);
  }

  :global(main > .board) {
    anchor-name: --board;
  }

  /* A line of its own would cost a row, so in a narrow window it lies beside the covered secret. */
  @container not style(--layout: wide) {
    button {
      position: absolute;
      position-anchor: --board;
      top: calc(anchor(top) + 0.6rem);
      left: calc(anchor(left) + 0.6rem);
      z-index: 2;
      justify-content: center;
      width: 2.1rem;
      height: 2.1rem;
      padding: 0;
      background: var(--felt);
    }
  }

  @container style(--layout: low) {
    button {
      top: calc(anchor(top) + 0.4rem);
      left: calc(anchor(left) + 0.4rem);
      width: 1.7rem;
      height: 1.7rem;
    }
  }

  p.roomy {
    color: var(--on-felt-soft);
  }

  /* Under the board there is room for one card only. */
  .roomy,
  .behind {
    display: none;
  }

  @container style(--layout: wide) {
    .roomy {
      display: flex;
    }

    .behind {
      display: block;
    }
  }
</style>
