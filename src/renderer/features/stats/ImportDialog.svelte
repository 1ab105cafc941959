<script lang="ts">
  import { onMount, tick } from 'svelte'
  import type { GivenFile } from '../../../core/api/files'
  import type { ImportPreview } from '../../../core/api/stats'
  import type { Reply } from '../../../core/api/verb'
  import { dateText, importText } from '../../../core/wording/stats'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import Additions from './Additions.svelte'
  import { Task } from './task.svelte'
  import Working from './Working.svelte'

  /** `done` hears what was done, also if the dialog was closed before the end. */
  const {
    done,
    file: given,
    close,
  }: { done: (sentence: string) => void; file?: GivenFile } & DialogProps = $props()
  const { api, speech, t, tell } = useApp()
  const task = new Task(tell)
  let preview = $state.raw<ImportPreview>()
  let cancel = $state<HTMLElement>()
  /** The control that takes the next step. */
  let next = $state<HTMLElement | null>()

  const headline = $derived.by(() => {
    if (!preview) return ''
    const { file } = preview
    if (preview.kind === 'bad') return t('stats.import.refused', { file, count: preview.count })
    if (preview.kind === 'question') return t('stats.import.question', { ...preview.date })
    return importText(t, preview, file)
  })

  async function show(ask: () => Promise<Reply<ImportPreview | null>>): Promise<void> {
    if (task.busy) return
    cancel?.focus()
    const answer = await task.run(ask)
    if (answer === null) return preview || task.fault ? undefined : close()
    preview = answer
    await tick()
    next?.focus()
    if (headline) speech.say(headline)
  }

  async function confirm(): Promise<void> {
    const additions = await task.run(() => api.confirmImport())
    if (!additions) return
    close()
    done(importText(t, additions))
  }

  onMount(() => {
    void show(() => api.chooseImport(given))
    return () => void api.cancelImport()
  })
</script>

<Dialog title={t('stats.import.title')} {close}>
  <p class={preview?.kind === 'bad' ? 'error' : { headline }}>
    {headline || t('stats.import.text')}
  </p>
  {#if preview?.kind === 'games'}
    <Additions additions={preview} />
  {:else if preview?.kind === 'bad'}
    {const { problems, count } = $derived(preview)}
    <!-- Reading the list is the next step, and a long one scrolls. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="card" tabindex="0" bind:this={next}>
      {#each problems as { line, cause } (line)}
        <li>{t('stats.import.line', { line, cause: tell(cause) })}</li>
      {/each}
      {#if count > problems.length}<li>
          {t('stats.import.more', { count: count - problems.length })}
        </li>{/if}
    </ul>
  {:else if preview?.kind === 'question'}
    <div class="columns" role="group" aria-label={headline} tabindex="-1" bind:this={next}>
      {#each ['dmy', 'mdy'] as const as order (order)}
        <button class="button answer" onclick={() => show(() => api.answerDateOrder(order))}>
          {dateText(t, preview.date[order], { dateStyle: 'long' })}
          <span class="note">{t(`stats.import.${order}`)}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if task.busy}<Working label={t('stats.import.working')} />{/if}
  <Fault text={task.fault} />

  {#snippet footer()}
    <button class="button" onclick={() => show(() => api.chooseImport(undefined))}>
      {t('stats.import.another')}
    </button>
    <button class="button" bind:this={cancel} onclick={() => close()}>{t('dialog.cancel')}</button>
    {#if preview?.kind === 'games' && preview.added > 0}
      <button class="button primary" aria-disabled={task.busy} bind:this={next} onclick={confirm}>
        {t('stats.import.yes', { count: preview.added })}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  p,
  li {
    overflow-wrap: anywhere;
  }

  .headline {
    font-weight: 650;
  }

  li + li {
    margin-top: 0.4rem;
  }

  .columns {
    grid-template-columns: 1fr 1fr;
    outline: none;
  }

  .answer {
    flex-direction: column;
    padding-block: 0.7rem;
  }
</style>
