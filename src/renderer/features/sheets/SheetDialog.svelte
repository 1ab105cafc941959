<script lang="ts">
  import Printer from 'lucide-static/icons/printer.svg'
  import type { SheetContent } from '../../../core/api/sheets'
  import type { Reply } from '../../../core/api/verb'
  import { PAPERS } from '../../../core/country'
  import { ALL_GAMES, GRADES, isPuzzle } from '../../../core/game/games'
  import { MAX_TASKS } from '../../../core/sheets/sheet'
  import { gameName } from '../../../core/wording/names'
  import type { NewList } from '../../../core/words/own-list'
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import Select from '../../shared/controls/Select.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'

  /** Without a `list` the sheet is one of puzzles. */
  const { list, close }: { list?: string | NewList } & DialogProps = $props()
  const { api, session, speech, t, tell } = useApp()
  const KINDS = ALL_GAMES.flatMap(({ id }) => (isPuzzle(id) ? id : []))
  const COUNTS = [6, 12, 24]
  const RISING = 0

  let game = $state<(typeof KINDS)[number]>('puzzle-colours')
  let grade = $state(RISING)
  let count = $state(COUNTS[0]!)
  /** Empty for all of the list. */
  let words = $state<number | null>(null)
  let wordsField = $state<HTMLInputElement>()
  let answers = $state(true)
  let paper = $state(session.country.paper)
  let busy = $state(false)
  let news = $state('')
  let fault: string | null = $state(null)

  function content(): SheetContent {
    if (list) return { list, count: words ?? undefined }
    const gradeAt = (at: number): number => grade || 1 + Math.floor((at * GRADES.made) / count)
    return { game, grades: Array.from({ length: count }, (_, at) => gradeAt(at)) }
  }

  async function make(verb: 'saveSheet' | 'printSheet'): Promise<void> {
    if (busy || wordsField?.reportValidity() === false) return
    ;[busy, news, fault] = [true, '', null]
    const asked: Promise<Reply<string | boolean | null>> = api[verb]({
      content: content(),
      paper,
      answers,
    })
    const made = await asked.finally(() => (busy = false))
    if (!made.ok) fault = tell(made.error)
    else if (made.value === true) news = t('sheet.printed')
    else if (made.value) news = t('lists.exported', { file: made.value })
    if (news) speech.say(news)
  }
</script>

<Dialog
  title={t('command.worksheet')}
  description={list
    ? t('sheet.ofList', { name: typeof list === 'string' ? list : list.name })
    : t('sheet.ofPuzzles')}
  {close}
>
  {#if list}
    <label class="field">
      {t('sheet.wordCount')}
      <input
        bind:this={wordsField}
        class="input"
        type="number"
        min="1"
        max={MAX_TASKS}
        placeholder={t('sheet.allWords', { max: MAX_TASKS })}
        bind:value={words}
      />
    </label>
  {:else}
    <Select
      label={t('sheet.kind')}
      options={KINDS.map((value) => ({ value, label: gameName(t, value) }))}
      value={game}
      onchange={(value) => (game = value)}
    />
    <Chips
      label={t('puzzle.grade')}
      options={Array.from({ length: GRADES.made + 1 }, (_, value) => ({
        value,
        label: value === RISING ? t('sheet.rising') : t('puzzle.gradeName', { grade: value }),
      }))}
      value={grade}
      onchange={(value) => (grade = value)}
    />
    <Chips
      label={t('sheet.count')}
      options={COUNTS.map((value) => ({ value, label: String(value) }))}
      value={count}
      onchange={(value) => (count = value)}
    />
  {/if}
  <Chips
    label={t('sheet.paper')}
    options={PAPERS.map((value) => ({ value, label: value }))}
    value={paper}
    onchange={(value) => (paper = value)}
  />
  <Switch
    label={t('sheet.withAnswers')}
    note={t('sheet.withAnswersNote')}
    checked={answers}
    onchange={(value) => (answers = value)}
  />
  {#if news}<p class="note">{news}</p>{/if}
  <Fault text={fault} />
  {#snippet footer()}
    <button class="button" aria-disabled={busy} onclick={() => make('saveSheet')}>
      {t('sheet.save')}
    </button>
    <button class="button primary" aria-disabled={busy} onclick={() => make('printSheet')}>
      <Printer />{t('sheet.print')}
    </button>
  {/snippet}
</Dialog>
