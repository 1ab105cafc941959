<script lang="ts">
  import Dialog from '../controls/Dialog.svelte'
  import type { DialogProps, Question } from '../state/dialogs.svelte'
  import { t } from '../state/session.svelte'

  const { title, text, yes, no, danger, close }: Question & DialogProps<boolean> = $props()
</script>

<Dialog {title} description={text} size="small" {close}>
  {#snippet footer()}
    <button class="button" data-autofocus={danger || undefined} onclick={() => close(false)}>
      {no ?? t('dialog.cancel')}
    </button>
    <button class={['button', danger ? 'danger' : 'primary']} onclick={() => close(true)}>
      {yes}
    </button>
  {/snippet}
</Dialog>
