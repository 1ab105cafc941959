import './shared/styles/fonts.css'
import './shared/styles/themes.css'
import './shared/styles/base.css'
import './shared/styles/controls.css'
import type { Api } from '../core/api'
import { holdLoadUntilFocus } from './app/hold-load'
import { launch } from './app/launch'

declare global {
  interface Window {
    pinwise: Api
  }
}

holdLoadUntilFocus()
launch(window.pinwise)
