<script lang="ts">
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import { onMount } from 'svelte'
  import type { Round } from '../../../core/game/round'
  import type { PastGame } from '../../../core/stats/report'
  import { dateText, pastFacts, setupName } from '../../../core/stats/wording'
  import PastBoard from '../../board/PastBoard.svelte'
  import Dialog from '../../controls/Dialog.svelte'
  import Fault from '../../controls/Fault.svelte'
  import { api } from '../../state/api'
  import { dialogs, type DialogProps } from '../../state/dialogs.svelte'
  import { t, tell } from '../../state/session.svelte'
  import Working from './Working.svelte'

  const { game, close }: { game: PastGame } & DialogProps = $props()
  let round = $state.raw<Round>()
  let fault = $state<string>()

  onMount(async () => {
    const reply = await api.pastGame(game.id)
    if (reply.ok) round = reply.value.round
    else fault = tell(reply.error)
  })

  function review(): void {
    if (round) void dialogs.open(() => import('../../coach/ReviewDialog.svelte'), { round })
  }
</script>

<Dialog
  title={setupName(t, game.setup)}
  description="{dateText(t, game.date)}, {pastFacts(t, game)}"
  {close}
>
  {#if round}<PastBoard {round} />{:else if !fault}<Working label={t('stats.loading')} />{/if}
  <Fault text={fault} />
  {#if game.exclusion}<p class="note">{t('stats.past.excluded', { why: game.exclusion })}</p>{/if}
  {#snippet footer()}
    <button class="button primary" disabled={!!fault} onclick={review}>
      <GraduationCap />{t('command.review')}
    </button>
  {/snippet}
</Dialog>
