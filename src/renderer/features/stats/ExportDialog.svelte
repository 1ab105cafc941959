<script lang="ts">
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { Task } from './task.svelte'
  import Working from './Working.svelte'

  /** `done` hears what was done, also if the dialog was closed before the end. */
  const { done, close }: { done: (sentence: string) => void } & DialogProps = $props()
  const { api, session, t, tell } = useApp()
  const id = $props.id()
  const task = new Task(tell)
  let delimiter = $state(session.country.separator)

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const exported = await task.run(() => api.exportStatistics(delimiter))
    if (!exported) return
    close()
    done(t('stats.export.done', exported))
  }
</script>

<Dialog title={t('stats.export.title')} description={t('stats.export.text')} size="small" {close}>
  <form {id} onsubmit={save}>
    <Chips
      label={t('stats.export.delimiter')}
      options={[
        { value: ',', label: t('stats.export.commas') },
        { value: ';', label: t('stats.export.semicolons') },
      ] as const}
      value={delimiter}
      onchange={(chosen) => (delimiter = chosen)}
    />
  </form>
  <p class="note">{t('stats.export.delimiter.note')}</p>
  {#if task.busy}<Working label={t('stats.export.working')} />{/if}
  <Fault text={task.fault} />
  {#snippet footer()}
    <button class="button" disabled={task.busy} onclick={() => close()}>
      {t('dialog.cancel')}
    </button>
    <button class="button primary" data-autofocus aria-disabled={task.busy} form={id}>
      {t('stats.export.save')}
    </button>
  {/snippet}
</Dialog>
