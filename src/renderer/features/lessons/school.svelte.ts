import type { Component } from 'svelte'
import type { LessonId } from '../../../core/lessons/lessons'
import type { App } from '../feature'
import type { Lesson } from './lesson.svelte'

/** Starts lessons, and loads their code only then. */
export class School {
  Card = $state.raw<Component<{ lesson: Lesson }>>()
  private started = $state.raw<Lesson[]>([])

  /** A lesson ends when any other round takes the table. */
  readonly lesson = $derived(this.started.find(({ isOnTable }) => isOnTable))

  constructor(private readonly app: App) {}

  /** Without an id, the player picks one. */
  readonly open = async (id?: LessonId): Promise<void> => {
    const { dialogs } = this.app
    if (!id) return dialogs.open(() => import('./LessonsDialog.svelte'), { start: this.open })
    const [{ Lesson }, card] = await Promise.all([
      import('./lesson.svelte'),
      import('./LessonCard.svelte'),
    ])
    const lesson = new Lesson(this.app, id)
    this.Card = card.default
    this.started = this.lesson ? [this.lesson, lesson] : [lesson]
    await lesson.begin()
    dialogs.closeAll()
  }
}
