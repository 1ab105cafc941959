<script lang="ts">
  import Dialog from '../controls/Dialog.svelte'
  import type { DialogProps } from '../state/dialogs.svelte'
  import { t } from '../state/session.svelte'

  const { close }: DialogProps = $props()
</script>

<Dialog title={t('command.computerGuesses')} {close} />
