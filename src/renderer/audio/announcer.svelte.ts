import type { GameEvent } from '../../core/text/events'

export function announce(_event: GameEvent): void {}
export function say(_text: string): void {}
