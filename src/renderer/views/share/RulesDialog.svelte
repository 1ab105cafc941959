<script lang="ts">
  import { checkCustom, type Custom } from '../../../core/game/custom'
  import Dialog from '../../controls/Dialog.svelte'
  import type { DialogProps } from '../../state/dialogs.svelte'
  import { t } from '../../state/session.svelte'
  import CustomFields from '../choose/CustomFields.svelte'

  const { initial, close }: { initial: Custom } & DialogProps<Custom> = $props()
  let custom = $derived(initial)
</script>

<Dialog title={t('game.custom')} size="small" {close}>
  <CustomFields {custom} onchange={(changed) => (custom = changed)} />
  {#snippet footer()}
    <button class="button primary" disabled={!checkCustom(custom).ok} onclick={() => close(custom)}>
      {t('share.useRules')}
    </button>
  {/snippet}
</Dialog>
