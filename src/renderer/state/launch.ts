import type { Launch, Start } from '../../core/api/session'
import { DEFAULT_GAME } from '../../core/game/games'
import { api } from './api'
import { clock } from './clock.svelte'
import { openDaily } from './daily'
import { dialogs } from './dialogs.svelte'
import { chooseMenuItem } from './menu'
import { notices } from './notices.svelte'
import { openGame, refreshUntouched, startGame } from './opening'
import { greeting, openLastGame, takeProfile } from './players'
import { session } from './session.svelte'
import { table } from './table.svelte'

let launching: Promise<unknown> = Promise.resolve()

/** One launch at a time, or an earlier one could finish last and replace the later one's game. */
export function inTurn(launch: () => Promise<void>): void {
  launching = launching.then(launch).catch(reportError)
}

/** Opens what the command line asks for, or else the player's last game. */
async function obeyLaunch({ setup, secrets, origin, daily }: Launch): Promise<void> {
  const asked = setup ?? (secrets && { game: DEFAULT_GAME })
  // The table is empty when the window has just opened, or the player has changed.
  const note = table.play ? undefined : greeting()
  if (asked && daily) await openDaily(asked.game)
  else if (asked && secrets) await startGame(asked, { secrets, origin, note })
  else if (asked) await openGame(asked, note)
  if (!table.play) await openLastGame()
}

/** Fills the window that has just opened. */
export async function obeyStart({ launch, firstStart, notices: news }: Start): Promise<void> {
  const opened = obeyLaunch(launch)
  // Before the board can take the focus, so that a screen reader begins with the dialog.
  if (firstStart && !launch.setup && !launch.secrets) {
    const settled = (): Promise<unknown> => Promise.allSettled([opened])
    void dialogs.open(() => import('../views/WelcomeDialog.svelte').finally(settled))
  }
  await opened
  for (const message of news) notices.add(message)
}

export function listenToMain(): void {
  api.on('launched', ({ launch, profile }) => {
    if (launch.setup || profile.player.id !== session.player.id) dialogs.closeAll()
    inTurn(async () => {
      await takeProfile(profile, launch)
      await obeyLaunch(launch)
      await refreshUntouched()
    })
  })
  api.on('playersChanged', (players) => session.setPlayers(players))
  api.on('menuChosen', chooseMenuItem)
  api.on('notice', (message) => notices.add(message))
  api.on('focused', (focused) => (clock.focused = focused))
  api.on('closing', async () => {
    clock.settle()
    await table.flush()
    await api.readyToClose()
  })
}
