import type { Component } from 'svelte'
import type { Play } from '../../../core/game/play'
import type { LessonId, LessonRequest } from '../../../core/lessons/lessons'
import type { App } from '../feature'
import type { Lesson } from './lesson.svelte'

/** Starts lessons, and loads their code only then. */
export class Lessons {
  Card = $state.raw<Component<{ lesson: Lesson }>>()
  private started = $state.raw<Lesson[]>([])
  /** What lay on the table before the first of these lessons. */
  private before: Play | null = null

  /** A lesson ends when any other round takes the table. */
  readonly lesson = $derived(this.started.find(({ isOnTable }) => isOnTable))

  constructor(private readonly app: App) {}

  /** Without a request, the player picks one. */
  readonly open = async (asked?: LessonId | LessonRequest): Promise<void> => {
    const { dialogs, game, table } = this.app
    if (!asked) return dialogs.open(() => import('./LessonsDialog.svelte'), { start: this.open })
    const [{ Lesson }, card] = await Promise.all([
      import('./lesson.svelte'),
      import('./LessonCard.svelte'),
    ])
    if (!this.lesson) {
      void game.flush()
      this.before = table.play
    }
    const request = typeof asked === 'string' ? { id: asked } : asked
    const lesson = new Lesson(this.app, request, this.before)
    this.Card = card.default
    this.started = this.lesson ? [this.lesson, lesson] : [lesson]
    await lesson.begin()
    dialogs.closeAll()
  }
}
