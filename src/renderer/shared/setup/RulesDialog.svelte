<script lang="ts">
  import { checkCustom, type Custom } from '../../../core/game/custom'
  import Dialog from '../dialogs/Dialog.svelte'
  import type { DialogProps } from '../dialogs/props'
  import { useTranslator } from '../translator'
  import CustomFields from './CustomFields.svelte'

  const { initial, close }: { initial: Custom } & DialogProps<Custom> = $props()
  const t = useTranslator()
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
