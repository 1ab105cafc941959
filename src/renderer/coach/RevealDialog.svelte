<script lang="ts">
  import type { Code } from '../../core/game/clue'
  import type { Setup } from '../../core/game/setup'
  import Dialog from '../controls/Dialog.svelte'
  import type { DialogProps } from '../state/dialogs.svelte'
  import { t } from '../state/session.svelte'
  import SecretField from '../views/share/SecretField.svelte'

  const { setup, close }: DialogProps<Code> & { setup: Setup } = $props()
  let field: SecretField
  let value = $state('')

  function reveal(): void {
    const secret = field.take()
    if (secret !== null) close(secret)
  }
</script>

<Dialog title={t('computer.secret')} size="small" {close}>
  <SecretField bind:this={field} bind:value {setup} onenter={reveal} />
  {#snippet footer()}
    <button class="button primary" onclick={reveal}>{t('computer.reveal')}</button>
  {/snippet}
</Dialog>
