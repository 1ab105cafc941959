<script lang="ts">
  import type { Code } from '../../../core/game/clue'
  import type { Setup } from '../../../core/game/setup'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import SecretField from '../../shared/setup/SecretField.svelte'
  import { useApp } from '../feature'

  const { setup, close }: DialogProps<Code> & { setup: Setup } = $props()
  const { t } = useApp()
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
