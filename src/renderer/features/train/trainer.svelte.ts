import { stampOf } from '../../../core/basics/stamp'
import type { Fact } from '../../../core/game/facts'
import { TRAINING_SLOT } from '../../../core/game/modes'
import { isIn, type PlayIn } from '../../../core/game/play'
import type { Move } from '../../../core/game/round'
import { TECHNIQUES, type Technique } from '../../../core/game/techniques'
import type { PlayedRecord } from '../../../core/stats/record'
import {
  dayIn,
  nextOf,
  orderAfter,
  progressIn,
  type Day,
  type Past,
} from '../../../core/training/next'
import { orderToPractise, type Order, type Rated } from '../../../core/training/orders'
import type { Progress } from '../../../core/training/player'
import { pastOf } from '../../../core/training/past'
import { dayLine, naming, outcomeLine, type Outcome } from '../../../core/wording/training'
import { Solver } from '../../shared/solver/solver'
import type { App } from '../feature'
import { newSeed, Stock } from './stock'

type Training = PlayIn<'training'>

interface Standing {
  progress: Progress
  day: Day
}

const today = (): string => stampOf(new Date()).date

/** Gives the next step of training, and tells what came of the last. */
export class Trainer {
  /** Of the puzzle that was finished last. */
  finished = $state.raw<{ roundId: string; outcome: Outcome; day: Day }>()
  /** A step is on its way to the table. */
  isDealing = $state(false)
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- no view reads it
  private readonly findings = new Map<string, Rated | null>()
  private readonly stock: Stock

  constructor(
    private readonly app: App,
    private readonly solver: Pick<Solver, 'ask'> = new Solver(),
    maker: Pick<Solver, 'ask' | 'cancel'> = new Solver(),
  ) {
    this.stock = new Stock(maker)
  }

  /** For Home and the page. What they lead to is made meanwhile. */
  async standing({ withTechniques = false } = {}): Promise<Standing> {
    const past = await this.past()
    const progress = progressIn(past)
    const chosen = withTechniques
      ? TECHNIQUES.toReversed().map((one) => orderToPractise(progress.level, one))
      : []
    const next = this.saved ? undefined : orderAfter(past, today())
    if (next || withTechniques) this.stock.want([...(next ? [next] : []), ...chosen])
    return { progress, day: dayIn(past, today()) }
  }

  /** The next step; with a technique, a puzzle that needs it. */
  async train(technique?: Technique): Promise<void> {
    if (this.isDealing) return
    this.isDealing = true
    try {
      if (await this.deal(technique)) this.app.dialogs.closeAll()
    } finally {
      this.isDealing = false
    }
  }

  goOn({ mode }: Training): Promise<void> {
    if (mode.endsDay) return this.app.commands.run('training')
    return this.train(mode.chosen ? mode.aim : undefined)
  }

  /** Has the puzzles made that would follow a clean solve, and a miss. */
  async lookAhead({ round, mode }: Training): Promise<void> {
    const past = await this.past()
    const endings: Move[] = [{ type: 'guess', code: round.secret }, { type: 'end' }]
    const orders = endings.flatMap((move) => {
      const attempt = {
        date: today(),
        round: { ...round, moves: [move] },
        rating: mode.rating,
        dealt: true,
      }
      return followerOf({ ...past, attempts: [...past.attempts, attempt] }, mode) ?? []
    })
    this.stock.want(orders)
  }

  /** Gives what is to be said. */
  async finish({ roundId, round, mode }: Training): Promise<string[]> {
    const [records, lessons] = await this.recorded()
    const past = pastOf(records, this.findings, lessons)
    const earlier = pastOf(
      records.filter(({ id }) => id !== roundId),
      this.findings,
      lessons,
    )
    const attempt = { date: today(), round, rating: mode.rating }
    const outcome = { attempt, aim: mode.aim, before: progressIn(earlier), after: progressIn(past) }
    const day = dayIn(past, today())
    this.finished = { roundId, outcome, day }
    const next = followerOf(past, mode)
    this.stock.want(next ? [next] : [])
    return this.describe()
  }

  /** What the result on the table shows of training. */
  describe(): string[] {
    const { t, table } = this.app
    const { finished } = this
    if (!isIn(table.play, 'training') || finished?.roundId !== table.play.roundId) return []
    const line = outcomeLine(t, finished.outcome)
    return table.play.mode.endsDay ? [line, dayLine(t, finished.day)] : [line]
  }

  private get saved(): Training | undefined {
    return this.app.table.plays[TRAINING_SLOT] as Training | undefined
  }

  /** False if nothing came onto the table. */
  private async deal(technique?: Technique): Promise<boolean> {
    const { api, commands, game, session, t } = this.app
    if (this.saved && !technique) return game.resume(this.saved).then(() => true)
    const playerId = session.player.id
    const past = await this.past()
    const { level, skills } = progressIn(past)
    const next = technique
      ? ({ kind: 'new', order: orderToPractise(level, technique) } as const)
      : nextOf(past, today())
    if (next.kind === 'lesson') {
      const { id } = next
      const then = async (): Promise<void> => {
        // A lesson records only its first time, and without a record it would come yet again.
        if (past.lessons.some((done) => done.id === id))
          await api.settle({
            playerId,
            id: `${playerId}:${id}:${today()}`,
            settled: { lesson: { id } },
          })
        await commands.run('train')
      }
      await commands.run('lessons', { id, then })
      return true
    }

    let puzzle: Rated
    if (next.kind === 'new') puzzle = await this.stock.take(next.order)
    else if (next.kind === 'own') puzzle = next.puzzle
    else puzzle = await this.solver.ask('disguised', { round: next.round, seed: newSeed() })
    if (session.player.id !== playerId) return false

    const aim = next.kind === 'new' ? next.order.technique : undefined
    // The technique is named for as long as it is shaky. Later, seeing it is part of the task.
    const isNamed = aim && (technique || skills[aim].strength <= 0)
    const tip = isNamed ? naming(t, 'train.lookFor', aim) : undefined
    const note = next.kind === 'new' ? tip : t(`train.from.${next.kind}`)
    const mode: Training['mode'] = {
      kind: 'training',
      rating: { level: puzzle.level, needs: puzzle.needs },
      ...(aim && { aim }),
      ...(technique ? { chosen: true } : dayIn(past, today()).left === 1 && { endsDay: true }),
    }
    const given = puzzle.rows.map(({ guess }) => guess)
    return game.start(
      { game: puzzle.game, grade: puzzle.grade },
      { secrets: [puzzle.secret], origin: 'drawn', given, mode, note },
    )
  }

  private async past(): Promise<Past> {
    const [records, lessons] = await this.recorded()
    return pastOf(records, this.findings, lessons)
  }

  /** Afterwards there are findings for all the rounds. */
  private async recorded(): Promise<[PlayedRecord[], Fact<'lesson'>[]]> {
    const { api, notices, session } = this.app
    const playerId = session.player.id
    const [rounds, { lesson }] = await Promise.all([
      api.trainingRounds(playerId),
      api.facts(playerId),
    ])
    if (!rounds.ok) notices.add(rounds.error)
    const records = rounds.ok ? rounds.value : []
    const unseen = records.filter(
      ({ id, mode }) => mode.kind !== 'training' && !this.findings.has(id),
    )
    if (unseen.length > 0) {
      const found = await this.solver.ask(
        'puzzlesIn',
        unseen.map(({ round }) => round),
      )
      for (const [at, { id }] of unseen.entries()) this.findings.set(id, found[at] ?? null)
    }
    return [records, lesson]
  }
}

function followerOf(past: Past, { chosen, aim }: Training['mode']): Order | undefined {
  return chosen && aim ? orderToPractise(progressIn(past).level, aim) : orderAfter(past, today())
}
