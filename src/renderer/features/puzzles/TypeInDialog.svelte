<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg'
  import { onDestroy, tick } from 'svelte'
  import { gameOf, MAX_GIVEN_ROWS } from '../../../core/game/games'
  import type { PinRules } from '../../../core/game/rules'
  import { readTypedRows } from '../../../core/reasoning/typed-rows'
  import { refusalMessage, ruleLine, symbolName } from '../../../core/wording/names'
  import { puzzleFaultText } from '../../../core/wording/puzzles'
  import Tile from '../../shared/board/Tile.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { Solver } from '../../shared/solver/solver'
  import { useApp } from '../feature'
  import KindChips from './KindChips.svelte'
  import type { TypedPuzzle } from './typed-puzzle.svelte'

  const { typed, close }: { typed: TypedPuzzle } & DialogProps = $props()
  const { dialogs, game, t, tell } = useApp()
  const id = $props.id()
  const solver = new Solver()
  const PINS = ['black', 'white'] as const

  const { kind, lines } = $derived(typed)
  const inputs: (HTMLInputElement | undefined)[] = $state([])
  let fault = $state.raw<{ text: string; rows: number[] }>()
  const rules = $derived(gameOf(kind).rules as PinRules)

  onDestroy(() => solver.stop())

  async function addLine(): Promise<void> {
    typed.addLine()
    await tick()
    inputs[lines.length - 1]?.focus()
  }

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    fault = undefined
    await tick()
    const read = readTypedRows(rules, lines)
    if (!read.ok) {
      const { row, cause } = read.error
      const text =
        cause === 'pins'
          ? t('puzzle.tooManyPins', { row: row + 1, length: rules.length })
          : t('puzzle.badRow', { row: row + 1, cause: tell(refusalMessage(rules, cause)) })
      fault = { text, rows: [row] }
      return inputs[row]?.focus()
    }
    const checked = await solver.ask('checkPuzzle', { rules, rows: read.value })
    if (!checked.ok) {
      const { error } = checked
      fault = { text: puzzleFaultText(t, error), rows: error.cause === 'none' ? error.rows : [] }
      return
    }
    const { secret, grade, rows } = checked.value
    const given = rows.map(({ guess }) => guess)
    if (!(await game.start({ game: kind, grade }, { secrets: [secret], given }))) return
    dialogs.closeAll()
    typed.clear()
  }
</script>

<Dialog title={t('command.typePuzzle')} description={t('puzzle.typeInHow')} {close}>
  <form class="stack" {id} onsubmit={play} oninput={() => (fault = undefined)}>
    <KindChips bind:game={() => kind, (id) => typed.choose(id)} />
    <p class="note">{ruleLine(t, { game: kind })}</p>
    {#if rules.symbols === 'colours'}
      <ul class="line" aria-label={t('custom.colours')}>
        {#each rules.alphabet as symbol (symbol)}
          <li>
            {symbol}<Tile symbols="colours" {symbol} />
            <span class="unseen">{symbolName(t, rules, symbol)}</span>
          </li>
        {/each}
      </ul>
    {/if}
    <div class="rows">
      <span></span><b aria-hidden="true">{t('review.guess')}</b>
      {#each PINS as pin (pin)}<b aria-hidden="true">{t(`puzzle.pins.${pin}`)}</b>{/each}
      {#each lines as line, index (index)}
        <b aria-hidden="true">{index + 1}</b>
        <input
          bind:this={inputs[index]}
          class="input"
          inputmode="numeric"
          autocomplete="off"
          maxlength="40"
          aria-label={t('access.row', { row: index + 1 })}
          aria-invalid={fault?.rows.includes(index) ?? false}
          bind:value={line.text}
        />
        {#each PINS as pin (pin)}
          <select
            class="input"
            aria-label={t('puzzle.pinsOfRow', { row: index + 1, pins: t(`puzzle.pins.${pin}`) })}
            bind:value={line[pin]}
          >
            {#each { length: Math.max(rules.length, line[pin]) + 1 }, count}
              <option value={count}>{count}</option>
            {/each}
          </select>
        {/each}
      {/each}
    </div>
  </form>
  {#snippet footer()}
    <div class="fault"><Fault text={fault?.text} /></div>
    {#if lines.length < MAX_GIVEN_ROWS}
      <button class="button" onclick={addLine}><Plus />{t('puzzle.addRow')}</button>
    {/if}
    <button class="button primary" form={id}>{t('choose.play')}</button>
  {/snippet}
</Dialog>

<style>
  form {
    gap: 0.5rem;
  }

  li {
    --size: 1.5rem;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    font-weight: 700;
  }

  .rows {
    display: grid;
    grid-template-columns: auto repeat(3, minmax(0, 1fr));
    align-items: center;
    gap: 0.3rem 0.5rem;
    line-height: 1.1;
  }

  input {
    letter-spacing: 0.2em;
  }

  .fault {
    flex-basis: 100%;
  }

  .fault:not(:has(:global(p))) {
    display: none;
  }
</style>
