import './styles/fonts.css'
import './styles/themes.css'
import './styles/base.css'
import './styles/controls.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { holdLoadUntilFocus } from './audio/hold-load'
import { api } from './state/api'
import { inTurn, listenToMain, obeyStart } from './state/launch'
import { reportErrors } from './state/notices.svelte'
import { session } from './state/session.svelte'

// Not at the top level: an `await` there makes the bundler split the page into dozens of files.
async function begin(): Promise<void> {
  const start = await api.start()
  await session.begin(start)
  mount(App, { target: document.body })
  await obeyStart(start)
}

holdLoadUntilFocus()
reportErrors()
listenToMain()
inTurn(begin)
