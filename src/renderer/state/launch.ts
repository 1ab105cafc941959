import type { Launch } from '../../core/api/session'
import { DEFAULT_GAME } from '../../core/game/games'
import type { Message } from '../../core/text/translator'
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
export async function obeyLaunch(
  { setup, secrets, origin, daily }: Launch,
  welcome = false,
  news: Message[] = [],
): Promise<void> {
  const asked = setup ?? (secrets && { game: DEFAULT_GAME })
  // The table is empty when the window has just opened, or the player has changed.
  const note = table.play ? undefined : greeting()
  if (asked && daily) await openDaily(asked.game)
  else if (asked && secrets) await startGame(asked, { secrets, origin, note })
  else if (asked) await openGame(asked, note)
  if (!table.play) await openLastGame()
  for (const message of news) notices.add(message)
  if (welcome && !asked) void dialogs.open(() => import('../views/WelcomeDialog.svelte'))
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
