import { view, type App, type Feature } from '../feature'
import LessonPlace from './LessonPlace.svelte'
import { School } from './school.svelte'

export function lessons(app: App): Feature {
  const school = new School(app)
  return {
    /** While a lesson is on the table, it answers some commands of the game itself. */
    get commands() {
      return { lessons: school.open, ...school.lesson?.commands }
    },
    views: { below: view(LessonPlace, { school }) },
    staging: () => school.lesson?.staging,
    lit: () => school.lesson?.lit,
    hear: (event) => school.lesson?.hear(event),
    holdsBack: (guess) => school.lesson?.holdsBack(guess) ?? false,
    takeSymbol: () => school.lesson?.takeSymbol() ?? false,
    takeKey: (event) => school.lesson?.takeKey(event) ?? false,
    describeStatus: () => school.lesson?.spoken ?? [],
  }
}
