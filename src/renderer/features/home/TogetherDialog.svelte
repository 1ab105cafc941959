<script lang="ts">
  import Bot from 'lucide-static/icons/bot.svg'
  import KeyRound from 'lucide-static/icons/key-round.svg'
  import Send from 'lucide-static/icons/send.svg'
  import Users from 'lucide-static/icons/users.svg'
  import { labelOf } from '../../../core/commands'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import Choice from './Choice.svelte'

  const { close }: DialogProps = $props()
  const { commands, t } = useApp()
  const WAYS = [
    ['twoPlayers', Users],
    ['challenge', Send],
    ['enterCode', KeyRound],
    ['computerGuesses', Bot],
  ] as const
</script>

<Dialog title={t('home.together')} size="small" {close}>
  {#each WAYS as [id, Icon] (id)}
    <Choice label={t(labelOf(id))} notes={[t(`home.way.${id}`)]} onclick={() => commands.run(id)}>
      {#snippet icon()}<Icon />{/snippet}
    </Choice>
  {/each}
</Dialog>
