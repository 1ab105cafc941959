import type { Clue, Code } from '../../../core/game/clue'
import type { Row } from '../../../core/game/round'
import type { Rules } from '../../../core/game/rules'
import { rulesOf, type Setup } from '../../../core/game/setup'
import { slipsOf, type Slip } from '../../../core/game/slips'
import type { Turn } from '../../../core/solver/computer'
import type { Message } from '../../../core/text/translator'
import { clueName, codeName } from '../../../core/wording/names'
import { briefRows, spelledCode } from '../../../core/wording/readings'
import { sentence } from '../../../core/wording/sentences'
import type { Services } from '../../shared/services'
import { Solver } from '../../shared/solver/solver'
import { rowValues } from '../../shared/solver/wording'

/** A round in which the computer guesses and the player gives the clues. */
export class Guessing {
  readonly rules: Rules
  rows = $state.raw<Row[]>([])
  /** Not there while the computer thinks. */
  turn = $state.raw<Turn>()
  /** The row whose clue the player is changing. */
  mending = $state<number>()
  /** Once the player has told the secret: the rows with a wrong clue, and the right one. */
  wrong = $state.raw<Slip[]>()
  fault = $state.raw<Message>()
  private readonly solver = new Solver()
  private stopped = false

  constructor(
    private readonly services: Services,
    readonly setup: Setup,
  ) {
    // The player answers with two numbers.
    this.rules = rulesOf({ ...setup, easyPins: false })
    void this.think([])
  }

  /** The guess that waits for its clue. */
  get guess(): Code | undefined {
    if (this.mending !== undefined) return this.rows[this.mending]?.guess
    return this.turn?.kind === 'guess' ? this.turn.guess : undefined
  }

  get lit(): number[] {
    if (this.mending !== undefined) return [this.mending]
    if (this.wrong) return this.wrong.map(({ row }) => row)
    return this.turn?.kind === 'stuck' ? this.turn.rows : []
  }

  /** What the computer says. `name` is how the guess is to be written in it. */
  speech(name = this.guess ? codeName(this.services.t, this.rules, this.guess) : ''): string {
    const { turn, mending, wrong, rows, rules } = this
    const { t } = this.services
    if (mending !== undefined) return t('computer.mending', { row: mending + 1, guess: name })
    if (wrong?.length === 0)
      return t(turn?.kind === 'givesUp' ? 'computer.beaten' : 'computer.allRight')
    if (wrong) {
      return wrong
        .map(({ row, clue }) =>
          t('computer.wrong', { row: row + 1, clue: clueName(t, rules, clue) }),
        )
        .join(' ')
    }
    if (!turn) return t('coach.thinking')
    if (turn.kind === 'solved') return t('computer.solved', { n: rows.length })
    if (turn.kind === 'givesUp') return t('computer.givesUp')
    if (turn.kind === 'stuck') return t('computer.stuck', rowValues(t, turn.rows))
    const values = { guess: name, n: turn.count }
    return t(turn.count === 0 ? 'computer.guessLetters' : 'computer.guess', values)
  }

  answer(clue: Clue): void {
    const { guess, rows, mending } = this
    if (!guess) return
    const row = { guess, clue }
    void this.think(mending === undefined ? [...rows, row] : rows.with(mending, row), clue)
  }

  /** Without a row, the player leaves the clue as it was. */
  mend(row?: number): void {
    this.mending = row
    this.speak()
  }

  reveal(secret: Code): void {
    this.wrong = slipsOf(this.rules, this.rows, secret)
    this.speak()
  }

  correct(): void {
    const right = (index: number): Clue | undefined =>
      this.wrong?.find(({ row }) => row === index)?.clue
    void this.think(this.rows.map(({ guess, clue }, row) => ({ guess, clue: right(row) ?? clue })))
  }

  /** Says again what the computer has said last. */
  repeat(): void {
    this.speak()
  }

  /** Every row briefly, then what the computer has said last. */
  readAll(): void {
    const { t, speech } = this.services
    speech.answer(briefRows(t, this.setup, this.rows))
    this.speak()
  }

  /** Spells a played row's guess, or else the one that waits for its clue, or else the last. */
  spell(row?: number): void {
    const { t, session, speech } = this.services
    const guess = this.rows[row ?? -1]?.guess ?? this.guess ?? this.rows.at(-1)?.guess
    if (!guess) return
    const spelled = spelledCode(t, this.rules, guess, session.settings.spellingAlphabet)
    speech.answer([sentence(t, spelled)])
  }

  stop(): void {
    this.stopped = true
    this.solver.stop()
  }

  private async think(rows: Row[], answered?: Clue): Promise<void> {
    this.rows = rows
    this.turn = this.mending = this.wrong = undefined
    this.solver.cancel()
    const { words, fault } = await this.services.words.known(this.setup)
    if (this.stopped || this.rows !== rows) return
    this.fault = fault
    const turn = await this.solver.ask('turn', { rules: this.rules, rows, words })
    // A mended clue can make an earlier row the winning one.
    if (turn.kind === 'solved') this.rows = rows.slice(0, turn.row + 1)
    this.turn = turn
    this.speak(answered)
  }

  /** The answer is read back first, so that a slip of the finger is heard at once. */
  private speak(answered?: Clue): void {
    const { t, speech } = this.services
    const heard = answered
      ? t('computer.answered', { clue: clueName(t, this.rules, answered) })
      : ''
    const write = (name?: string): string => `${heard} ${this.speech(name)}`.trim()
    if (this.guess) speech.sayWithCode(this.setup, this.guess, write)
    else speech.say(write())
  }
}
