import type { Message } from '../../core/text/translator'
import { say } from '../audio/announcer.svelte'
import { api } from './api'
import { tell } from './session.svelte'

/** What the player should know even if they look away: it stays until dismissed. */
class Notices {
  list = $state.raw<Message[]>([])

  add(message: Message): void {
    if (this.list.some((other) => tell(other) === tell(message))) return
    this.list = [...this.list, message]
    say(tell(message))
  }

  dismiss(message: Message): void {
    this.list = this.list.filter((other) => other !== message)
  }
}

export const notices = new Notices()

export function reportErrors(): void {
  const report = (cause: unknown): void => {
    // Main answers with a notice. A failure to log must not come back here.
    api.logError(cause instanceof Error ? `${cause.stack}` : String(cause)).catch(() => undefined)
  }
  window.addEventListener('error', (event) => event.error && report(event.error))
  window.addEventListener('unhandledrejection', (event) => report(event.reason))
}
