<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import ChartLine from 'lucide-static/icons/chart-line.svg'
  import { onMount } from 'svelte'
  import { rowOf } from '../../../core/game/modes'
  import type { PlayedRecord } from '../../../core/stats/record'
  import type { PastGame } from '../../../core/stats/report'
  import { dateText, pastFacts, setupName } from '../../../core/wording/stats'
  import Fault from '../../shared/controls/Fault.svelte'
  import PastBoard from '../../shared/controls/PastBoard.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import Working from './Working.svelte'

  const { game, close }: { game: PastGame } & DialogProps = $props()
  const { api, commands, t, tell } = useApp()
  let record = $state.raw<PlayedRecord>()
  const round = $derived(record?.round)
  let copied = $state(false)
  let fault = $state<string>()

  onMount(async () => {
    const reply = await api.pastGame(game.id)
    if (reply.ok) record = reply.value
    else fault = tell(reply.error)
  })

  function review(): void {
    if (round) void commands.run('review', round)
  }

  async function copy(): Promise<void> {
    if (!record) return
    await commands.run('copyResult', record)
    copied = true
  }
</script>

{#snippet actions()}
  <button class="button" disabled={!!fault} onclick={copy}>
    {#if copied}<Check />{t('share.copied')}{:else}<Copy />{t('command.copyResult')}{/if}
  </button>
  <button class="button primary" disabled={!!fault} onclick={review}>
    <ChartLine />{t('command.review')}
  </button>
{/snippet}

<Dialog
  title={setupName(t, game.setup)}
  description="{dateText(t, game.date)}, {pastFacts(t, game)}"
  footer={!record || rowOf(record.mode).hasReview ? actions : undefined}
  {close}
>
  {#if round}<PastBoard {round} />{:else if !fault}<Working label={t('stats.loading')} />{/if}
  <Fault text={fault} />
  {#if game.exclusion}<p class="note">{t('stats.past.excluded', { why: game.exclusion })}</p>{/if}
</Dialog>
