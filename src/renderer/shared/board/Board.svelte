<script lang="ts">
  import type { Snippet } from 'svelte'
  import { explainPins, type Code } from '../../../core/game/clue'
  import { clueWidth, fitRows, pinLineOf, type Fit, type Room } from './fit'
  import { fitWithGrid, type GridFit } from './fit-grid'
  import PlayedRows, { type RowsProps } from './PlayedRows.svelte'
  import SecretRow from './SecretRow.svelte'
  import SpareRows from './SpareRows.svelte'
  import { trailingCount } from './trailing.svelte'
  import Tray from './Tray.svelte'

  interface Props extends RowsProps {
    /** Given only once the round is over. */
    secret?: Code
    /** How many empty rows wait below the row in play; Infinity where there is no limit. */
    spare?: number
    /** Whether `children` shows a row. */
    inPlay?: boolean
    /** The row in play. */
    children?: Snippet
    /** A puzzle's grid of pencil marks, and then its tools. */
    pencil?: Snippet
  }

  const {
    rules,
    rows,
    secret,
    explained,
    spare = 0,
    children,
    pencil,
    inPlay = !!children,
    ...rest
  }: Props = $props()
  /** Until the tray is measured, which is before it is first painted. */
  const SOME_ROOM = { width: 26, height: 32 }
  let room = $state.raw<Room>()
  const painted = trailingCount(() => rows.length)
  const played = $derived(spare === Infinity ? painted.current : rows.length)
  const fit: Fit & { grid?: GridFit } = $derived(
    pencil && rules.kind === 'pins'
      ? fitWithGrid(rules, room ?? SOME_ROOM, {
          given: rest.given ?? 0,
          played,
          inPlay,
          hasTools: !secret,
        })
      : fitRows(rules, room ?? SOME_ROOM, { played, spare, inPlay }),
  )
  const { size, place, columns, perColumn, grid } = $derived(fit)
  const pinLine = $derived(grid ? undefined : pinLineOf(rules, room ?? SOME_ROOM, fit))
  const free = $derived(Math.max(0, perColumn - rows.length))

  const earned = $derived.by(() => {
    const guess = rows[explained ?? -1]?.guess
    if (!secret || !guess || rules.kind !== 'pins') return undefined
    const pins = explainPins(secret, guess)
    return {
      guess: pins.map((earned) => earned?.pin),
      secret: pins.map((_, field) => pins.find((earned) => earned?.from === field)?.pin),
    }
  })
</script>

<!-- Draws rows and reports intents; it knows no rules beyond their shape. -->
<Tray {rules} {size} {place} {grid} {pinLine} {pencil} onroom={(measured) => (room = measured)}>
  <SecretRow
    {rules}
    {secret}
    found={rows.length > 0 && rows.at(-1)?.guess === secret}
    earned={earned?.secret}
  />
  <PlayedRows
    {rules}
    {rows}
    {explained}
    earned={earned?.guess}
    {columns}
    {perColumn}
    clue={pinLine?.clue ?? clueWidth(rules, size, columns)}
    scrolls={played > columns * perColumn}
    {...rest}
  />
  {@render children?.()}
  {#if room && spare > 0 && columns === 1}
    <SpareRows
      {rules}
      from={rows.length + (inPlay ? 2 : 1)}
      count={inPlay || spare === Infinity ? spare : Math.min(spare, free)}
      room={free}
    />
  {/if}
</Tray>
