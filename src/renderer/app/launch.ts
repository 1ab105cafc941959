import { mount } from 'svelte'
import type { Api } from '../../core/api'
import type { Stray } from '../../core/api/data'
import type { Launch } from '../../core/api/session'
import App from './App.svelte'
import { createApp } from './create-app'

/** Orca reads on from a button that has the focus as it takes the page in, and then keeps the keys. */
const SETTLE_MS = 1500

/** Fills the window that has just opened, and from then on does what main tells it. */
export function launch(api: Api): void {
  const { app, menu } = createApp(api)
  const { session, game, dialogs, notices, speech } = app
  let launching: Promise<unknown> = Promise.resolve()

  /** One launch at a time, or an earlier one could finish last and replace the later one's game. */
  function inTurn(work: () => Promise<void>): void {
    launching = launching.then(work).catch(reportError)
  }

  /**
   * Training and practice take the place of the last game. If that came first, it would be spoken,
   * and Orca would lose the focus with it, read the whole page, and keep typed letters for itself.
   */
  async function openAsked(asked: Launch): Promise<void> {
    const { practise, train } = asked
    try {
      if (train) await app.commands.run('train')
      if (practise) await app.commands.run('practise', { name: practise, atOnce: true })
    } finally {
      await game.players.openAsked(asked)
    }
  }

  async function openFilesOf({ files }: Launch): Promise<void> {
    if (files) await (await import('./open-files')).openGivenFiles(app)
  }

  async function begin(): Promise<void> {
    const starting = api.start()
    // While main is busy. A font that came after the board would have it laid out twice.
    document.fonts.load("1rem 'Plain Zero', Atkinson", 'A0').catch(reportError)
    const { profile, launch, firstStart, strays, notices: news, ...about } = await starting
    session.about = about
    await game.players.seat(profile, launch)
    // First, so that main reads the game's words while the window is built.
    const opened = openAsked(launch)
    mount(App, { target: document.body, props: { app, menu } })
    // Before the board can take the focus, so that a screen reader begins with the dialog.
    const asksFor = [launch.setup, launch.secrets, launch.files, launch.practise, launch.train]
    if (firstStart && !asksFor.some(Boolean)) {
      const settled = (): Promise<unknown> => Promise.allSettled([opened])
      const welcome = dialogs.open(() =>
        import('../features/home/WelcomeDialog.svelte').finally(settled),
      )
      void speech.withhold(opened, welcome)
    }
    await opened
    for (const message of news) notices.add(message)
    await openFilesOf(launch)
    void askAbout(strays)
  }

  async function askAbout(strays: Stray[]): Promise<void> {
    if (strays.length > 0) await new Promise((done) => setTimeout(done, SETTLE_MS))
    for (const stray of strays) {
      const belongsHere = await dialogs.open(() => import('./StrayDialog.svelte'), { stray })
      if (belongsHere !== undefined) await api.answerStray({ id: stray.id, belongsHere })
    }
  }

  reportErrors(api)
  api.on('launched', ({ launch, profile }) => {
    if (launch.setup || profile.player.id !== session.player.id) dialogs.closeAll()
    inTurn(async () => {
      await game.players.seat(profile, launch)
      await openAsked(launch)
      await game.refresh()
      await openFilesOf(launch)
    })
  })
  api.on('arrived', () => inTurn(game.players.takeInArrivals))
  api.on('playersChanged', (players) => session.setPlayers(players))
  api.on('menuChosen', (item) => menu.choose(item))
  api.on('notice', (message) => notices.add(message))
  api.on('chooseFile', async (offer) => {
    const choice = await dialogs.open(() => import('./FileChooser.svelte'), { offer })
    await api.fileChosen(choice ?? 'cancelled')
  })
  api.on('fileDialog', (warning) => speech.warn(session.tell(warning)))
  api.on('focused', (focused) => (session.focused = focused))
  api.on('closing', async () => {
    await game.flush()
    await api.readyToClose()
  })
  inTurn(begin)
}

function reportErrors(api: Api): void {
  const report = (cause: unknown): void => {
    // Main answers with a notice. A failure to log must not come back here.
    api.logError(cause instanceof Error ? `${cause.stack}` : String(cause)).catch(() => undefined)
  }
  window.addEventListener('error', (event) => event.error && report(event.error))
  window.addEventListener('unhandledrejection', (event) => report(event.reason))
}
