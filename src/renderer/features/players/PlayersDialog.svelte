<script lang="ts">
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Trash from 'lucide-static/icons/trash.svg'
  import User from 'lucide-static/icons/user.svg'
  import { tick } from 'svelte'
  import type { Reply } from '../../../core/api/verb'
  import { GUEST, MAX_NAME_LENGTH, type Player } from '../../../core/basics/players'
  import { fail } from '../../../core/basics/result'
  import { nameFaultMessage, playerName } from '../../../core/wording/names'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import NameForm from './NameForm.svelte'

  const { close }: DialogProps = $props()
  const { api, dialogs, game, notices, session, speech, t } = useApp()
  let renaming: string | null = $state(null)
  let list: HTMLElement

  async function add(name: string): Promise<Reply<unknown>> {
    if (!name.trim()) return fail(nameFaultMessage('empty'))
    const reply = await game.players.change(() => session.enterPlayer(name))
    if (reply.ok) close()
    return reply
  }

  async function switchTo({ id }: Player): Promise<void> {
    const reply = await game.players.change(() => api.switchPlayer(id))
    if (reply.ok) close()
    else notices.add(reply.error)
  }

  async function rename({ id }: Player, name: string): Promise<Reply<unknown>> {
    if (session.isGuestName(name))
      return fail({ key: 'data.name.taken', values: { name: name.trim() } })
    const reply = await game.players.change(() => api.renamePlayer({ playerId: id, name }))
    if (!reply.ok) return reply
    await edit(null)
    speech.say(t('player.renamed', { name: name.trim() }))
    return reply
  }

  async function remove({ id, name }: Player): Promise<void> {
    const sure = await dialogs.confirm({
      title: t('player.removeTitle', { name }),
      text: t('player.removeText'),
      yes: t('player.removeYes'),
      danger: true,
    })
    if (!sure) return
    const reply = await game.players.change(() => api.removePlayer(id))
    if (!reply.ok) return notices.add(reply.error)
    await edit(null)
    speech.say(t('player.removed', { name }))
  }

  /** Opens or closes the name field, and takes the focus along. */
  async function edit(id: string | null): Promise<void> {
    const index = session.players.findIndex((player) => player.id === (id ?? renaming))
    renaming = id
    await tick()
    list.children[Math.max(0, index)]?.querySelector<HTMLElement>('input, button')?.focus()
  }
</script>

<Dialog title={t('player.title')} {close}>
  <ul bind:this={list}>
    {#each session.players as player (player.id)}
      {const name = $derived(playerName(t, player))}
      {const current = $derived(player.id === session.player.id)}
      <li class={['card', { current }]}>
        {#if renaming === player.id}
          <NameForm
            label={t('player.name')}
            action={t('player.save')}
            {name}
            onsubmit={(typed) => rename(player, typed)}
          >
            <button type="button" class="button" onclick={() => edit(null)}>
              {t('dialog.cancel')}
            </button>
          </NameForm>
        {:else}
          <button
            class="name"
            aria-label={t('player.playAs', { name })}
            aria-current={current}
            data-autofocus={current || undefined}
            onclick={() => switchTo(player)}
          >
            <User /><bdi>{name}</bdi>
            {#if current}<span class="note">{t('player.current')}</span>{/if}
          </button>
          {#if player.id !== GUEST.id}
            <button
              class="icon-button"
              aria-label={t('player.rename', { name })}
              title={t('player.rename', { name })}
              onclick={() => edit(player.id)}
            >
              <Pencil />
            </button>
            <button
              class="icon-button"
              aria-label={t('player.remove', { name })}
              title={t('player.remove', { name })}
              onclick={() => remove(player)}
            >
              <Trash />
            </button>
          {/if}
        {/if}
      </li>
    {/each}
  </ul>
  <NameForm label={t('player.newName')} action={t('player.add')} onsubmit={add} />
  <p class="note">{t('player.limit', { max: MAX_NAME_LENGTH })}</p>
</Dialog>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
  }

  li {
    display: flex;
    align-items: center;
    padding: 0.3rem 0.4rem;
  }

  .current {
    border-color: var(--accent);
    box-shadow: inset 0.25rem 0 0 var(--accent);
  }

  .name {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.3rem;
    padding: 0 0.5rem;
    border-radius: 0.6rem;
    font-weight: 700;
    text-align: start;
  }

  .name:hover {
    background: var(--sunken);
  }

  bdi {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
