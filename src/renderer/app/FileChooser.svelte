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
    if (offer.does === 'folder') return t('files.chooseFolder')
    if (offer.does === 'save') return t('files.willSave', { file: stem, folder: name })
    return name ? t('files.found', { count: files.length, folder: name }) : t('files.none')
  })

  const numbered = (labels: string[]): { value: number; label: string }[] =>
    labels.map((label, value) => ({ value, label }))

  function save(event: SubmitEvent): void {
    event.preventDefault()
    close({ folder, kind, stem: stem.slice(0, 100) })
  }

  /** By Up and Down, or to the next entry that begins with the typed letter. */
  function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { key, currentTarget, ctrlKey, metaKey } = event
    const all = [...currentTarget.parentElement!.querySelectorAll<HTMLElement>('button')]
    const at = all.indexOf(currentTarget)
    const begins = ({ innerText }: HTMLElement): boolean =>
      innerText.charAt(0).toLowerCase() === key.toLowerCase()
    const next =
      { ArrowUp: all[at - 1], ArrowDown: all[at + 1] }[key] ??
      [...all.slice(at + 1), ...all].find(begins)
    if (!next || ctrlKey || metaKey) return
    event.preventDefault()
    next.focus()
  }
</script>

<!-- In a menu a screen reader leaves the arrows and the letters to the page. -->
{#snippet entry(label: string, index: number, choice: FileChoice)}
  <button
    type="button"
    role="menuitem"
    class="button"
    data-autofocus={index === 0 || undefined}
    onkeydown={walk}
    onclick={() => close(choice)}
  >
    <bdi>{label}</bdi>
  </button>
{/snippet}

<!-- In place of the system's file dialogs, for whoever plays by ear. -->
<Dialog title={offer.title} {description} {close}>
  <form {id} class="stack" onsubmit={save}>
    {#if offer.does !== 'folder' && offer.folders.length > 1}
      <Select
        label={t('files.folder')}
        options={numbered(offer.folders.map(({ name }) => name))}
        value={folder}
        onchange={(chosen) => (folder = chosen)}
      />
    {/if}
    {#if offer.does === 'folder'}
      <div class="files" role="menu" aria-label={t('files.folder')}>
        {#each offer.folders as one, index (index)}
          {@render entry(one.name, index, { folder: index, files: [] })}
        {/each}
      </div>
    {:else if offer.does === 'save'}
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
    {:else if files.length > 0}
      <div class="files" role="menu" aria-label={name}>
        {#if offer.several && files.length > 1}
          <button
            type="button"
            role="menuitem"
            class="button primary"
            onkeydown={walk}
            onclick={() => close({ folder, files: [...files.keys()] })}
          >
            {t('files.openAll', { count: files.length })}
          </button>
        {/if}
        {#each files as file, index (file)}
          {@render entry(file, index, { folder, files: [index] })}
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
