import type { Reply } from '../../../core/api/verb'
import type { Message } from '../../../core/text/translator'

/** One question to main at a time: whether it is under way, and why the last one failed. */
export class Task {
  busy = $state(false)
  fault = $state<string>()

  constructor(private readonly tell: (message: Message) => string) {}

  /** Gives undefined after a failure, and while another question is under way. */
  async run<T>(ask: () => Promise<Reply<T>>): Promise<T | undefined> {
    if (this.busy) return undefined
    this.busy = true
    this.fault = undefined
    const reply = await ask().finally(() => (this.busy = false))
    if (reply.ok) return reply.value
    this.fault = this.tell(reply.error)
    return undefined
  }
}
