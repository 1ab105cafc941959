<script lang="ts">
  import { checkName, nameKey } from '../../../core/basics/players'
  import { MATCH_POINTS } from '../../../core/game/match'
  import { nameFaultMessage, playerName } from '../../../core/wording/names'
  import Fault from '../../shared/controls/Fault.svelte'
  import Select from '../../shared/controls/Select.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import GameFields from '../../shared/setup/GameFields.svelte'
  import { usualSetup } from '../../shared/setup/usual'
  import { useApp } from '../feature'
  import type { MatchRecords } from './records.svelte'
  import { turnNote } from './wording'

  const { records, close }: { records: MatchRecords } & DialogProps = $props()
  const { api, dialogs, game, session, t, table, tell } = useApp()
  const id = $props.id()
  const known = session.players.filter(({ name }) => name !== '')
  const other = known.find((player) => player.id !== session.player.id)

  const names = $state<[string, string]>([
    session.player.name,
    other?.name ?? t('match.secondName'),
  ])
  /** The guest has no name, also where it was typed as the window shows it. */
  const [firstName = '', secondName = ''] = $derived(
    names.map((name) => (session.isGuestName(name) ? '' : name)),
  )
  let setup = $state.raw(usualSetup(session, table.round?.setup))
  let points = $state<number>(MATCH_POINTS.usual)
  let fault = $state<string | null>(null)

  const targets = $derived([
    ...Array.from({ length: MATCH_POINTS.max }, (_, index) => ({
      value: index + 1,
      label: t('match.points', { points: index + 1 }),
    })),
    { value: 0, label: t('match.noLimit') },
  ])

  const record = $derived.by(() => {
    const [first, second] = [firstName, secondName].map((name) =>
      session.players.find((player) => nameKey(player.name) === nameKey(name)),
    )
    return first && second && records.textOf([first.id, second.id])
  })

  function faultOfNames(): string | null {
    for (const name of names) {
      const checked = checkName(name)
      if (!checked.ok && checked.error !== 'empty') return tell(nameFaultMessage(checked.error))
    }
    return nameKey(firstName) === nameKey(secondName) ? t('match.sameName') : null
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    fault = faultOfNames()
    if (fault) return
    const shown = (name: string): string => playerName(t, { name: name.trim() })
    const turn = { setter: shown(firstName), guesser: shown(secondName) }
    const answer = await dialogs.open(() => import('./SecretDialog.svelte'), { setup, ...turn })
    if (typeof answer !== 'object') return
    const [first, second] = [await api.addPlayer(firstName), await api.addPlayer(secondName)]
    if (!first.ok) fault = tell(first.error)
    else if (!second.ok) fault = tell(second.error)
    else {
      const players: [string, string] = [first.value.id, second.value.id]
      const mode = { kind: 'match', players, ...(points > 0 && { pointsToWin: points }) } as const
      const options = { secrets: [answer.secret], mode, note: turnNote(t, turn) }
      if (await game.start({ easyPins: false, ...setup }, options)) dialogs.closeAll()
    }
  }
</script>

<Dialog title={t('command.twoPlayers')} description={t('match.rules')} {close}>
  <form class="names" {id} onsubmit={start}>
    {#each ['first', 'second'] as const as seat, index (seat)}
      <label class="field">
        {t(`match.${seat}`)}
        <input
          class="input"
          list="{id}-known"
          placeholder={t('player.guest')}
          bind:value={names[index]}
        />
      </label>
    {/each}
    <datalist id="{id}-known">
      {#each known as player (player.id)}<option value={player.name}></option>{/each}
    </datalist>
  </form>
  <Fault text={fault} />
  {#await record then text}{#if text}<p class="note">{text}</p>{/if}{/await}
  <GameFields {setup} onchange={(changed) => (setup = changed)} />
  <Select
    label={t('match.playTo')}
    options={targets}
    value={points}
    onchange={(value) => (points = value)}
  />
  {#snippet footer()}
    <button class="button primary" form={id}>{t('match.start')}</button>
  {/snippet}
</Dialog>

<style>
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.6rem;
  }
</style>
