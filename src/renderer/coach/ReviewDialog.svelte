<script lang="ts">
  import Dialog from '../controls/Dialog.svelte'
  import type { DialogProps } from '../state/dialogs.svelte'
  import { t } from '../state/session.svelte'

  const { close }: DialogProps & { round: import('../../core/game/round').Round } = $props()
</script>

<Dialog title={t('command.review')} {close} />
