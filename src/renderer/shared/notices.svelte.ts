import type { Message } from '../../core/text/translator'

/** What the player should know even if they look away: it stays until dismissed. */
export class Notices {
  list = $state.raw<Message[]>([])

  constructor(
    private readonly tell: (message: Message) => string,
    private readonly say: (text: string) => void,
  ) {}

  add(message: Message): void {
    const text = this.tell(message)
    if (this.list.some((other) => this.tell(other) === text)) return
    this.list = [...this.list, message]
    this.say(text)
  }

  dismiss(message: Message): void {
    this.list = this.list.filter((other) => other !== message)
  }
}
