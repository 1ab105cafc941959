import { view, type App, type Feature } from '../feature'
import LessonPlace from './LessonPlace.svelte'
import { Lessons } from './lessons.svelte'

export function lessons(app: App): Feature {
  const taught = new Lessons(app)
  return {
    /** While a lesson is on the table, it answers some commands of the game itself. */
    get commands() {
      return { lessons: taught.open, ...taught.lesson?.commands }
    },
    views: { below: view(LessonPlace, { lessons: taught }) },
    demonstration: () => taught.lesson?.demonstration,
    lit: () => taught.lesson?.lit,
    hear: (event) => taught.lesson?.hear(event),
    holdsBack: (guess) => taught.lesson?.holdsBack(guess) ?? false,
    marker: () => taught.lesson?.marker,
    takeKey: (event) => taught.lesson?.takeKey(event) ?? false,
    describeStatus: () => taught.lesson?.spoken ?? [],
  }
}
