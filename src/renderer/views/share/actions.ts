import type { Play } from '../../../core/game/play'

export async function copyResult(): Promise<void> {}
export async function playCode(_text: string): Promise<void> {}
export async function nextTurn(_play: Play): Promise<void> {}
