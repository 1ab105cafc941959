<script lang="ts">
  import { untrack } from 'svelte'
  import type { FileChoice, FileOffer } from '../../core/api/files'
  import Select from '../shared/controls/Select.svelte'
  import Dialog from '../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../shared/dialogs/props'
  import { useTranslator } from '../shared/translator'

  const props: { offer: FileOffer } & DialogProps<FileChoice> = $props()
  const { offer, close } = untrack(() => props)
  const t = useTranslator()
  const id = $props.id()

  let folder = $state(0)
  let kind = $state(0)
  let stem = $state(offer.does === 'save' ? offer.stem : '')
  const { name, files } = $derived(offer.folders[folder] ?? { name: '', files: [] })
  const description = $derived.by(() => {
    if (offer.does === 'save') return t('files.willSave', { file: stem, folder: name })
    return name ? t('files.found', { count: files.length, folder: name }) : t('files.none')
  })

  const numbered = (labels: string[]): { value: number; label: string }[] =>
    labels.map((label, value) => ({ value, label }))

  function save(event: SubmitEvent): void {
    event.preventDefault()
    close({ folder, kind, stem: stem.slice(0, 100) })
  }

  function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling: up, nextElementSibling: down } = event.currentTarget
    const next = { ArrowUp: up, ArrowDown: down }[event.key]
    if (!(next instanceof HTMLElement)) return
    event.preventDefault()
    next.focus()
  }
</script>

<!-- In place of the system's file dialogs, for whoever plays by ear. -->
<Dialog title={offer.title} {description} {close}>
  <form {id} class="stack" onsubmit={save}>
    {#if offer.folders.length > 1}
      <Select
        label={t('files.folder')}
        options={numbered(offer.folders.map(({ name }) => name))}
        value={folder}
        onchange={(chosen) => (folder = chosen)}
      />
    {/if}
    {#if offer.does === 'save'}
      <label class="field">
        {t('files.name')}
        <input class="input" maxlength="100" bind:value={stem} />
      </label>
      {#if offer.kinds.length > 1}
        <Select
          label={t('files.kind')}
          options={numbered(offer.kinds)}
          value={kind}
          onchange={(chosen) => (kind = chosen)}
        />
      {/if}
    {:else}
      <div class="files">
        {#if offer.several && files.length > 1}
          <button
            type="button"
            class="button primary"
            onkeydown={walk}
            onclick={() => close({ folder, files: [...files.keys()] })}
          >
            {t('files.openAll', { count: files.length })}
          </button>
        {/if}
        {#each files as file, index (file)}
          <button
            type="button"
            class="button"
            data-autofocus={index === 0 || undefined}
            onkeydown={walk}
            onclick={() => close({ folder, files: [index] })}
          >
            <bdi>{file}</bdi>
          </button>
        {/each}
      </div>
    {/if}
  </form>
  {#snippet footer()}
    <button class="button" onclick={() => close('systemDialog')}>{t('files.elsewhere')}</button>
    <button class="button" onclick={() => close()}>{t('dialog.cancel')}</button>
    {#if offer.does === 'save'}
      <button class="button primary" data-autofocus form={id}>{t('files.save')}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .files {
    display: grid;
    gap: 0.4rem;
  }

  .files .button {
    justify-content: start;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
