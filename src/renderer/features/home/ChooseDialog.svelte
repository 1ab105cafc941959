<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg'
  import Bot from 'lucide-static/icons/bot.svg'
  import KeyRound from 'lucide-static/icons/key-round.svg'
  import Send from 'lucide-static/icons/send.svg'
  import Users from 'lucide-static/icons/users.svg'
  import { labelOf } from '../../../core/commands'
  import { FAMILIES } from '../../../core/game/games'
  import { Bests } from '../../shared/bests.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import DailyCard from './DailyCard.svelte'
  import FamilyCard from './FamilyCard.svelte'

  const { close }: DialogProps = $props()
  const app = useApp()
  const { commands, dialogs, game, session, t } = app
  const bests = new Bests(app, session.player.id)

  const MORE = [
    ['ownLists', BookOpen],
    ['twoPlayers', Users],
    ['computerGuesses', Bot],
    ['challenge', Send],
    ['enterCode', KeyRound],
  ] as const

  async function play(id: string): Promise<void> {
    if (id === 'custom') await dialogs.open(() => import('./CustomDialog.svelte'))
    else if (await game.open({ game: id })) close()
  }
</script>

<Dialog title={t('command.chooseGame')} size="large" {close}>
  <div class="columns">
    {#each FAMILIES as family (family)}<FamilyCard {family} {bests} onplay={play} />{/each}
    <DailyCard />
  </div>
  <h3>{t('choose.more')}</h3>
  <div class="columns">
    {#each MORE as [id, Icon] (id)}
      <button class="card" onclick={() => commands.run(id)}>
        <span class="icon"><Icon /></span>
        <b>{t(labelOf(id))}</b>
        <span class="note">{t(`choose.${id}`)}</span>
      </button>
    {/each}
  </div>
</Dialog>

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    gap: 0 0.7rem;
    padding: 0.65rem;
    text-align: start;
  }

  button:hover {
    background: var(--sunken);
  }

  .icon {
    display: grid;
    grid-row: span 2;
    align-self: start;
    padding: 0.55rem;
    border-radius: 0.6rem;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
