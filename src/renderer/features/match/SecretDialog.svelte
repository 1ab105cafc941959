<script lang="ts">
  import type { Code } from '../../../core/game/clue'
  import type { Setup } from '../../../core/game/setup'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import SecretField from '../../shared/setup/SecretField.svelte'
  import { useApp } from '../feature'
  import type { Turn } from './wording'

  interface Props extends Turn, DialogProps<{ secret: Code } | 'stop'> {
    setup: Setup
    /** Of a match that is under way, which can then be ended here. */
    score?: string
  }

  const { setup, setter, guesser, score, close }: Props = $props()
  const { t, words } = useApp()
  let typed = $state('')
  let field: SecretField
  /** The word that was on no list. It is taken if it is given a second time. */
  let queried = $state<string>()
  const doubt = $derived(typed === queried ? t('match.unlisted') : undefined)

  async function finish(): Promise<void> {
    const secret = field.take()
    if (!secret) return
    if (secret !== queried && (await words.isUnlisted(setup, secret))) queried = secret
    else close({ secret })
  }
</script>

<Dialog
  title={t('match.setTitle', { setter })}
  description={[score, t('match.lookAway', { guesser })].join(' ').trim()}
  {close}
>
  <SecretField bind:this={field} bind:value={typed} {setup} hidden {doubt} onenter={finish} />
  {#snippet footer()}
    {#if score}
      <button class="button" onclick={() => close('stop')}>{t('match.stop')}</button>
    {/if}
    <button class="button primary" onclick={finish}>{t('match.set')}</button>
  {/snippet}
</Dialog>
