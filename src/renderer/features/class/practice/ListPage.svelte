<script lang="ts">
  import { untrack } from 'svelte'
  import type { Reply } from '../../../../core/api/verb'
  import { answersIn, handedOutAs } from '../../../../core/class/answers'
  import { partsOf, pickWords, type WordPick } from '../../../../core/class/sitting'
  import { practiceSlot } from '../../../../core/game/modes'
  import { isIn } from '../../../../core/game/play'
  import type { PracticeSettings } from '../../../../core/game/practice'
  import { checkPlayerName } from '../../../../core/wording/names'
  import { partName } from '../../../../core/words/entry'
  import Chips from '../../../shared/controls/Chips.svelte'
  import Select from '../../../shared/controls/Select.svelte'
  import Dialog from '../../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../../shared/dialogs/props'
  import { useApp } from '../../feature'
  import Saving from '../Saving.svelte'
  import {
    askingOf,
    begin,
    keepSettings,
    openSitting,
    poolsFor,
    practiseNow,
    pupilId,
    type Progress,
  } from './practising'
  import SettingsFields from './SettingsFields.svelte'
  import SittingWords from './SittingWords.svelte'

  const { progress: loaded, close }: { progress: Progress } & DialogProps = $props()
  const app = useApp()
  const { api, dialogs, session, t, table } = app
  let progress = $derived(loaded)
  const { list, facts } = untrack(() => loaded)
  const saved = table.plays[practiceSlot(list.id)]
  const last = isIn(saved, 'practice') ? saved : undefined
  const sitting = $derived(last?.roundId === table.roundId ? last : undefined)
  const id = $props.id()
  const open = openSitting(app, list)
  const parts = partsOf(list)
  const isHandout = !!handedOutAs(list, facts)
  const hasAnswers = answersIn(list, facts).length > 0

  let part = $state(parts.find((one) => one === last?.mode.part))
  let reversed = $state(!!last?.mode.reversed)
  /** Only a guest is asked for it. */
  let typed = $state('')

  const asking = $derived(askingOf(progress, { part, reversed }))
  const pools = $derived(poolsFor(progress, asking))
  const { due, fresh, hard, known } = $derived(pools)
  const total = $derived(fresh.length + hard.length + known.length)
  const toHandIn = $derived(isHandout && !open && due.length + fresh.length === 0)
  /** The usual sitting would ask the very same words. */
  const isAllHard = $derived(hard.length === total && [0, total].includes(due.length))
  const picks = $derived<WordPick[]>([
    ...(hard.length > 0 && !isAllHard ? (['hard'] as const) : []),
    ...(due.length > 0 && fresh.length > 0 ? (['fresh'] as const) : []),
    ...(total > 0 ? (['usual'] as const) : []),
  ])

  function start(pick: WordPick): void {
    const chosen = [progress, asking] as const
    // First, or it would also close the question about a word that has been tried.
    dialogs.closeAll()
    void begin(app, ...chosen, pick)
  }

  function change(settings: PracticeSettings): void {
    progress = { ...progress, settings }
    void keepSettings(app, list, settings)
  }

  async function saveResults(): Promise<Reply<string | null>> {
    const { player } = session
    const name = checkPlayerName(player.name || typed)
    if (!name.ok) return name
    const pupil = { id: await pupilId(app), name: name.value }
    return api.saveResults({ list: list.name, playerId: player.id, pupil })
  }
</script>

<Dialog
  title={list.name}
  description={t('practice.standing', {
    known: known.length,
    total,
    due: due.length,
    fresh: fresh.length,
  })}
  alsoRead={sitting && id}
  {close}
>
  <div class="bar" aria-hidden="true">
    <span class="known" style:flex-grow={known.length}></span>
    <span class="hard" style:flex-grow={hard.length}></span>
    <span style:flex-grow={fresh.length}></span>
  </div>
  {#if sitting}<div class="sitting" {id}><SittingWords play={sitting} /></div>{/if}
  {#if parts.length > 1}
    <Select
      label={t('practice.part')}
      options={[
        { value: '', label: t('practice.wholeList') },
        ...parts.map((value) => ({ value, label: partName(value, t) })),
      ]}
      value={part ?? ''}
      onchange={(value) => (part = value || undefined)}
    />
  {/if}
  {#if list.entries.some(({ meaning }) => meaning)}
    <Chips
      label={t('practice.direction')}
      options={[
        { value: false, label: t('practice.direction.word') },
        { value: true, label: t('practice.direction.meaning') },
      ]}
      value={reversed}
      onchange={(value) => (reversed = value)}
    />
  {/if}
  <details>
    <summary>{t('practice.settings')}</summary>
    <div class="stack">
      <SettingsFields {list} bind:settings={() => progress.settings, change} />
    </div>
  </details>
  {#if hasAnswers && !session.player.name}
    <label class="field">
      {t('class.nameForResults')}<input class="input" autocomplete="off" bind:value={typed} />
    </label>
  {/if}
  {#snippet footer()}
    {#if hasAnswers}
      <Saving
        primary={toHandIn}
        autofocus={toHandIn}
        label={t('class.saveResults')}
        save={saveResults}
      />
    {/if}
    {#each picks as pick (pick)}
      {const primary = $derived(pick === 'usual' && !open && !toHandIn)}
      <button
        class={['button', { primary }]}
        data-autofocus={primary || undefined}
        onclick={() => start(pick)}
      >
        {t(`practice.pick.${pick}`, { count: pickWords(pools, pick).flat().length })}
      </button>
    {/each}
    {#if open}
      <button class="button primary" data-autofocus onclick={() => practiseNow(app, progress)}>
        {t('class.goOn')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .sitting {
    display: contents;
  }

  .bar {
    display: flex;
    height: 0.7rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 0.35rem;
    background: var(--sunken);
  }

  .known {
    background: var(--accent);
  }

  .hard {
    background: var(--gold);
  }

  summary {
    padding: 0.2rem 0;
    font-weight: 650;
    cursor: pointer;
  }

  .stack {
    margin-top: 0.5rem;
  }
</style>
