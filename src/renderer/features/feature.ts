import { createContext, type Component } from 'svelte'
import type { CommandId, SubjectOf } from '../../core/commands'
import type { Mode, ModeOf } from '../../core/game/mode'
import type { Notes } from '../../core/game/notes'
import type { Play } from '../../core/game/play'
import type { Lit } from '../../core/reasoning/lit'
import type { GameEvent } from '../../core/wording/events'
import type { Game } from '../game/game'
import type { TableView } from '../game/table.svelte'
import type { Services } from '../shared/services'

/** What a feature is made with, and what its views get from `useApp`. */
export interface App extends Services {
  game: Game
  table: TableView
  features: readonly Feature[]
}

export const [useApp, provideApp] = createContext<App>()

export type Actions = { [Id in CommandId]?: (subject?: SubjectOf<Id>) => unknown }

/** Where a feature can show something, with the props that its view is given there. */
export interface Places {
  /** Mounted for as long as the window is open. */
  always: object
  /** Among the figures of the round. */
  status: { play: Play }
  /** On the board of a puzzle: its grid, and then the grid's tools. */
  pencil: object
  /** Beside the board. */
  aside: object
  /** Under the board and above the keyboard, while a round is being played. */
  below: { play: Play }
  /** On the card of a finished round. */
  result: { play: Play }
  /** On Home, under the name of the button Train. */
  level: object
  /** Over each field of a played row. */
  field: { row: number; field: number; symbol?: string }
  /** Over each key of the keyboard. */
  key: { symbol: string }
}

interface View {
  component: Component<object>
  props: object
}

/** A component with those of its props that its place does not give. */
export function view<Props extends object>(
  component: Component<Props>,
  props: Partial<Props> = {},
): View {
  return { component: component as Component<object>, props }
}

/** How a lesson or a solution wants the board. Its view `below` stands in for the result. */
export interface Demonstration {
  /** The row in play, and the keyboard. */
  row: boolean
  /** The grid of pencil marks. */
  grid: boolean
  uncovered: boolean
  /** The row whose pins are shown on its fields. */
  explained?: number
  /** Shown in place of the player's own. */
  notes?: Notes
}

export interface Marker {
  markSymbol(symbol: string): void
  /** With this, two clicks on a played row copy nothing. */
  markField?(row: number, field: number): void
}

/** The window's part of a mode. What needs no window is in the mode's row in core. */
interface Leader<M extends Mode = Mode> {
  /** What Enter does on a result, in place of the series' next round. */
  goOn?(play: Play & { mode: M }): unknown
  /** Stands in for the whole view of the game, and takes what is typed in a field of its own. */
  screen?: () => Promise<{ default: Component<{ play: Play }> }>
  /** What these commands do in its rounds, in place of what they do elsewhere. */
  commands?: Actions
}

export function leaderOf(features: readonly Feature[], { mode }: Play): Leader | undefined {
  return features.map(({ modes }) => modes?.[mode.kind]).find(Boolean)
}

/** How a feature joins the window. The first feature whose `take…` gives true has the input. */
export interface Feature {
  commands?: Actions
  views?: { [Place in keyof Places]?: View }
  /** The modes whose rounds the feature leads. */
  modes?: { [Kind in Mode['kind']]?: Leader<ModeOf<Kind>> }
  hear?(event: GameEvent): void
  /** A key on the board, without Ctrl. */
  takeKey?(event: KeyboardEvent): boolean
  /** While the feature takes symbols and played fields as marks, and not for the row in play. */
  marker?(): Marker | undefined
  takePaste?(text: string): boolean
  takeFiles?(files: File[]): boolean
  /** True keeps a legal guess from being played this time. */
  holdsBack?(guess: string): boolean
  /** The played rows that the feature points to, and which of their tiles and pins. */
  lit?(): Partial<Lit> | undefined
  demonstration?(): Demonstration | undefined
  /** What the feature shows around the board, for the commands that read the status or the board. */
  describeStatus?(): string[]
}
