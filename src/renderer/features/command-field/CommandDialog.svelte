<script lang="ts">
  import { parseRequest, type BoardQuestion, type Choice } from '../../../core/command-search'
  import { COMMANDS, labelOf } from '../../../core/commands'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import Answer from './Answer.svelte'
  import type { AskedBoard } from './asked-board'

  interface Props extends DialogProps<Choice | BoardQuestion> {
    board?: AskedBoard
    buttons: string[]
  }

  const TYPING_PAUSE_MS = 200

  const { board, buttons, close }: Props = $props()
  const { commands, session, speech, t } = useApp()
  let text = $state('')

  const request = $derived(
    parseRequest(t, text, {
      rules: board?.rules,
      language: board?.setup.language ?? t.language,
      isEnabled: commands.isEnabled,
      buttons,
    }),
  )
  const ids = $derived(request.type === 'commands' ? request.ids : [])
  /** With nothing typed, nothing is chosen: a stray Enter must not start a new game. */
  let chosen = $derived(text.trim() ? ids[0] : undefined)

  const fault = $derived.by(() => {
    const { rows = [], rules } = board ?? {}
    if (request.type === 'commands') return ids.length === 0 && t('commandField.noCommand')
    if (request.type === 'row')
      return !rows[request.row] && t('commandField.noRow', { n: rows.length })
    const symbols = rules?.kind === 'pins' ? rules.symbols : 'none'
    return !request.symbol && t('commandField.noSymbol', { symbols })
  })

  const isEnabled = (id: Choice): boolean => typeof id === 'number' || commands.isEnabled(id)

  // A screen reader keeps to the text until an arrow key is pressed. Meanwhile it is told of a new
  // top match once typing pauses, since each key cuts it short. The built-in voice reads the list.
  let walking = $state(false)
  let told: Choice | undefined
  $effect(() => {
    const [top] = text.trim() ? ids : []
    if (top === undefined) told = undefined
    if (top === undefined || top === told || walking || session.settings.speech) return
    const pause = setTimeout(() => speech.echo(nameOf((told = top))), TYPING_PAUSE_MS)
    return () => clearTimeout(pause)
  })

  function nameOf(id: Choice): string {
    if (typeof id === 'number') return buttons[id]!
    const [command, { toggle }] = [t(labelOf(id)), COMMANDS[id]]
    if (!toggle) return command
    return t(session.settings[toggle] ? 'command.switchedOn' : 'command.switchedOff', { command })
  }

  function run(id: Choice): void {
    if (typeof id === 'number' || isEnabled(id)) close(id)
    else speech.say(commands.whyNot(id))
  }

  function accept(): void {
    if (fault) speech.say(fault)
    else if (chosen !== undefined) run(chosen)
    else if (request.type !== 'commands') close(request)
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey) return
    const at = chosen === undefined ? -1 : ids.indexOf(chosen)
    if (event.key === 'Enter') accept()
    else if (event.key === 'ArrowDown') chosen = ids[at + 1] ?? ids[0]
    else if (event.key === 'ArrowUp') chosen = ids[at - 1] ?? ids.at(-1)
    else return
    walking ||= event.key !== 'Enter'
    event.preventDefault()
  }
</script>

<Dialog title={t('command.commandField')} size="small" {close}>
  <label class="field">
    {t('commandField.label')}
    <input
      class="input"
      role="combobox"
      aria-autocomplete="list"
      aria-expanded="true"
      aria-controls="command-list"
      aria-activedescendant={walking && chosen !== undefined ? `command-${chosen}` : undefined}
      autocomplete="off"
      spellcheck="false"
      maxlength="100"
      bind:value={text}
      {onkeydown}
    />
  </label>
  <div
    class="found"
    id="command-list"
    role="listbox"
    tabindex="-1"
    aria-label={t('commandField.list')}
    hidden={ids.length === 0}
  >
    {#each ids as id (id)}
      {const key = $derived(typeof id !== 'number' && commands.keyOf(id))}
      <button
        id="command-{id}"
        role="option"
        tabindex="-1"
        aria-selected={id === chosen}
        aria-disabled={!isEnabled(id)}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => run(id)}
        {@attach (option) => void (id === chosen && option.scrollIntoView({ block: 'nearest' }))}
      >
        {nameOf(id)}
        {#if key}<kbd>{key}</kbd>{/if}
      </button>
    {/each}
  </div>
  {#if fault}
    <p class="found note">{fault}</p>
  {:else if board && request.type !== 'commands'}
    <div class="found"><Answer {board} question={request} /></div>
  {/if}
</Dialog>

<style>
  /* Of one height, so that the field stays where it is as the list gets shorter. */
  .found {
    position: relative;
    height: min(17rem, 45vh);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    width: 100%;
    min-height: 2.1rem;
    padding: 0.15rem 0.5rem;
    border-radius: 0.45rem;
    text-align: start;
  }

  button:hover,
  [aria-selected='true'] {
    background: var(--sunken);
  }

  [aria-selected='true'] {
    outline: 0.12rem solid var(--focus);
    outline-offset: -0.12rem;
  }

  [aria-disabled='true'] {
    color: var(--text-soft);
    font-style: italic;
    cursor: default;
  }

  kbd {
    flex: none;
  }
</style>
