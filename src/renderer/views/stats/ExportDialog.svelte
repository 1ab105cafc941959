<script lang="ts">
  import Chips from '../../controls/Chips.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import Fault from '../../controls/Fault.svelte'
  import { api } from '../../state/api'
  import type { DialogProps } from '../../state/dialogs.svelte'
  import { t } from '../../state/session.svelte'
  import type { Done } from './actions'
  import { Task } from './task.svelte'
  import Working from './Working.svelte'

  const { done, close }: { done: Done } & DialogProps = $props()
  const id = $props.id()
  const task = new Task()
  let delimiter = $state<',' | ';'>(',')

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
