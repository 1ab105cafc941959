<script lang="ts">
  import { untrack } from 'svelte'
  import { USUAL_SETTINGS, type Practice } from '../../../core/class/practice'
  import type { OwnList } from '../../../core/words/own-list'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { newPractice, playOn } from './practising'
  import SettingsFields from './SettingsFields.svelte'

  /** `practice` is an earlier way through the list, whose settings are proposed. */
  const { list, practice, close }: { list: OwnList; practice?: Practice } & DialogProps = $props()
  const app = useApp()
  const { t } = app
  let settings = $state.raw(untrack(() => practice?.settings ?? USUAL_SETTINGS))

  function begin(): Promise<void> {
    const unused = practice?.attempts.length === 0
    return playOn(
      app,
      list,
      unused ? { ...practice, settings } : newPractice(settings, practice?.handout),
    )
  }
</script>

<Dialog
  title={list.name}
  description={t('class.howItGoes', { count: list.words.length })}
  size="small"
  {close}
>
  <SettingsFields {list} bind:settings />
  {#if practice?.attempts.length}<p class="note">{t('class.restartNote')}</p>{/if}
  {#snippet footer()}
    <button class="button" onclick={() => close()}>{t('dialog.cancel')}</button>
    <button class="button primary" data-autofocus onclick={begin}>{t('class.begin')}</button>
  {/snippet}
</Dialog>
