<script lang="ts">
  import { useTranslator } from '../translator'
  import Dialog from './Dialog.svelte'
  import type { DialogProps, Question } from './props'

  const { title, text, yes, no, danger, close }: Question & DialogProps<boolean> = $props()
  const t = useTranslator()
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
