import { tick } from 'svelte'
import type { Play } from '../../../core/game/play'
import type { PinRules } from '../../../core/game/rules'
import { rulesOf, type Setup } from '../../../core/game/setup'
import { checkMarks } from '../../../core/lessons/drill'
import {
  LESSON_IDS,
  LESSONS,
  setupOfLesson,
  type LessonId,
  type LessonRequest,
} from '../../../core/lessons/lessons'
import type { Scene } from '../../../core/lessons/scene'
import { beatsOf, boardLines, type Beat } from '../../../core/lessons/script'
import { marksVerdict, rowVerdict } from '../../../core/lessons/verdicts'
import type { Message, MessageKey } from '../../../core/text/translator'
import type { GameEvent } from '../../../core/wording/events'
import { explainRow } from '../../../core/wording/explain'
import { colourKeys } from '../../../core/wording/sentences'
import { focusBoard } from '../../shared/focus'
import { Solver } from '../../shared/solver/solver'
import type { Actions, App, Demonstration, Marker } from '../feature'

/** One lesson as it is played: its tasks in turn, each on a board of its own, beat by beat. */
export class Lesson {
  readonly id: LessonId
  readonly rules: PinRules
  readonly title: Message
  readonly following: LessonId | undefined
  readonly tasks: number
  task = $state(0)
  private readonly setup: Setup
  private scene = $state.raw<Scene>()!
  private at = $state(0)
  /** The player asked to be shown, and so is not praised. */
  private helped = $state(false)
  private readonly solver = new Solver()
  private dealing = false
  private helpOffered = false

  private readonly beats = $derived.by(() => {
    const { t } = this.app
    const beats = beatsOf(t, this.rules, this.scene, this.helped)
    if (this.task < this.tasks - 1) return beats
    const text = t(this.endsCourse ? 'lesson.allDone' : 'lesson.done')
    return [...beats, { text, ends: true } satisfies Beat]
  })
  readonly beat: Beat = $derived(this.beats[this.at]!)
  readonly demonstration: Demonstration = $derived.by(() => {
    const { kind } = this.scene
    const { rows } = this.app.table
    return {
      row: this.beat.waits === 'row',
      grid: kind === 'show' || kind === 'mark' || kind === 'solve',
      uncovered: kind === 'showPins' || kind === 'earn',
      explained: kind === 'earn' && rows.length > 0 ? rows.length - 1 : this.beat.explained,
    }
  })

  constructor(
    private readonly app: App,
    private readonly request: LessonRequest,
    /** What lay on the table before. */
    private readonly before: Play | null,
  ) {
    const id = (this.id = request.id)
    const index = LESSON_IDS.indexOf(id)
    this.setup = setupOfLesson(id)
    this.rules = rulesOf(this.setup) as PinRules
    this.title = { key: 'lesson.title', values: { number: index + 1 } }
    this.following = LESSON_IDS[index + 1]
    this.tasks = LESSONS[id].length
  }

  get isOnTable(): boolean {
    const mode = this.app.table.play?.mode
    return mode?.kind === 'lesson' && mode.title === this.title
  }

  private get isDetour(): boolean {
    return !!(this.request.back ?? this.request.then)
  }

  get endsCourse(): boolean {
    return !this.following && !this.isDetour
  }

  /** What the card's main button says. */
  get onward(): MessageKey {
    const { beat, request, following } = this
    if (!beat.ends) return beat.waits ? 'lesson.check' : 'lesson.next'
    if (this.isDetour) return request.back ? 'lesson.back' : 'lesson.continue'
    return following ? 'lesson.nextLesson' : 'family.puzzle'
  }

  get lit(): Beat['lit'] {
    return this.beat.lit
  }

  get spoken(): string[] {
    const { text, spoken = [] } = this.beat
    return [text, ...spoken]
  }

  get commands(): Actions {
    const { commands } = this.app
    return {
      newGame: () => commands.run('lessons', this.request),
      endGame: () => this.leave(),
      ...(!this.demonstration.row && { copyRow: () => this.say() }),
      ...(this.beat.waits === 'marks' && { checkMarks: () => this.proceed() }),
      // A whole puzzle has the coach's hints.
      ...(this.scene.kind !== 'solve' && { hint: () => this.help(), hintField: () => this.help() }),
    }
  }

  begin(): Promise<void> {
    return this.deal(0)
  }

  /** What the card's main button does. */
  async proceed(): Promise<void> {
    const { beat, scene } = this
    const { game, table, t } = this.app
    if (this.dealing) return
    if (beat.waits === 'marks' && 'asked' in scene) {
      game.refuse(marksVerdict(t, this.rules, scene, table.notes ?? {}))
    } else if (beat.ends) await this.finish()
    else if (this.at < this.beats.length - 1) this.turnTo(this.at + 1)
    else await this.deal(this.task + 1)
  }

  help(): void {
    const { waits, answer } = this.beat
    if (!waits) return this.say()
    this.helped = true
    if (answer) this.app.game.fill([...answer])
    else this.turnTo(this.at + 1)
  }

  async leave(): Promise<void> {
    const { before, request } = this
    const { game } = this.app
    await (before ? game.comeBack(before) : game.players.openLast())
    if (request.back) await request.then?.()
  }

  /** Called whenever the marks change. */
  watchMarks(): void {
    const { beat, scene } = this
    if (beat.waits !== 'marks' || !('asked' in scene)) return
    if (checkMarks(this.rules, scene, this.app.table.notes ?? {}).done) this.turnTo(this.at + 1)
  }

  holdsBack(guess: string): boolean {
    const { game, t } = this.app
    const verdict = rowVerdict(t, this.rules, this.scene, this.at, guess)
    if (verdict.heldBack) game.refuse(verdict.heldBack)
    return !!verdict.heldBack
  }

  hear({ type }: GameEvent): void {
    const { game, table, t } = this.app
    if (type === 'finished') return this.turnTo(this.beats.findLastIndex(({ ends }) => !ends))
    if (type !== 'evaluated' || !table.playing) return
    const guess = table.rows.at(-1)!.guess
    const { right, missed } = rowVerdict(t, this.rules, this.scene, this.at, guess)
    if (right) this.turnTo(this.at + 1)
    else if (missed) game.showRemark(missed)
    if (missed && this.demonstration.uncovered) {
      this.app.speech.say(explainRow(t, this.rules, this.scene.secret, guess))
    }
  }

  /** Without a row in play, a symbol has nowhere to go. */
  get marker(): Marker | undefined {
    const markSymbol = (): void => {
      if (this.beat.waits === 'marks') void this.app.commands.run('pencil')
    }
    return this.demonstration.row ? undefined : { markSymbol }
  }

  /** Enter goes on from a played row too, where it would otherwise play the row in play. */
  takeKey({ key, repeat, target }: KeyboardEvent): boolean {
    if (this.demonstration.row || (key !== 'Enter' && key !== '#')) return false
    if (repeat) return true
    const onButton = target instanceof Element && target.matches('button:not([data-row])')
    if (onButton && key === 'Enter') return false
    void this.proceed()
    return true
  }

  private finish(): unknown {
    const { commands } = this.app
    const { request, following } = this
    if (request.back) return this.leave()
    if (request.then) return request.then()
    return following ? commands.run('lessons', following) : commands.run('puzzles')
  }

  private async deal(task: number): Promise<void> {
    const { game, speech, t, table } = this.app
    const { id, rules, setup, title } = this
    const { roundId } = table
    const seed = crypto.getRandomValues(new Int32Array(1))[0]!
    this.dealing = true
    const scene = await this.solver
      .ask('scene', { rules, task: LESSONS[id][task]!, seed })
      .finally(() => (this.dealing = false))
    if (table.roundId !== roundId) return
    const { secret, rows, notes = {} } = scene
    const given = rows.map(({ guess }) => guess)
    ;[this.scene, this.task, this.at, this.helped] = [scene, task, 0, false]
    await game.visit(
      { setup, secret, origin: 'person', moves: [], given },
      { kind: 'lesson', title },
      { notes },
    )
    if (task === 0) speech.say(t('lesson.entry', { ...title.values, name: t(`lesson.name.${id}`) }))
    for (const line of boardLines(t, rules, scene)) speech.say(line)
    this.say()
    if (task === 0) speech.say(t('lesson.enterGoesOn'))
  }

  private turnTo(at: number): void {
    const { api, game, session, speech, t } = this.app
    const hasWaited = !!this.beat.waits
    this.at = at
    const { notes, ends, waits } = this.beat
    if (notes) game.mark({ notes })
    game.clearRemark()
    if (ends) {
      const [playerId, { id }] = [session.player.id, this]
      void api.settle({ playerId, id: `${playerId}:${id}`, settled: { lesson: { id } } })
    }
    this.say()
    if (ends || (hasWaited && !waits)) speech.say(t('lesson.enterGoesOn'))
    void tick().then(focusBoard)
  }

  private say(): void {
    const { commands, speech, t } = this.app
    speech.boardTold = true
    for (const line of this.spoken) speech.say(line)
    const keys = this.beat.waits === 'row' && this.at === 0 && colourKeys(t, this.rules)
    if (keys) speech.say(keys)
    if (!this.beat.waits) return
    if (this.demonstration.grid) speech.say(t('pencil.reach', { key: commands.keyOf('pencil') }))
    if (!this.helpOffered) speech.say(t('lesson.helpKey', { key: commands.keyOf('hint') }))
    this.helpOffered = true
  }
}
