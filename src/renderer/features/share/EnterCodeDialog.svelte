<script lang="ts">
  import ClipboardPaste from 'lucide-static/icons/clipboard-paste.svg'
  import { untrack } from 'svelte'
  import { faultMessage, parseCode } from '../../../core/share/code'
  import { PREFIX } from '../../../core/share/prefix'
  import { senderNote } from '../../../core/wording/results'
  import { dateText } from '../../../core/wording/stats'
  import { ruleLine } from '../../../core/wording/names'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { startChallenge, titleOf } from './challenges'

  const { close }: DialogProps = $props()
  const app = useApp()
  const { api, dialogs, speech, t, tell } = app
  let text = $state('')
  /** A code that is still being typed is not wrong yet. */
  let whole = $state(false)

  const challenge = $derived(parseCode(text))
  const fault = $derived(whole && !challenge.ok ? tell(faultMessage(challenge.error)) : null)
  const found = $derived.by(() => {
    if (!challenge.ok) return ''
    const { setup, date } = challenge.value
    return t('share.found', {
      game: titleOf(t, setup),
      date: dateText(t, date, { dateStyle: 'long' }),
    })
  })

  const from = $derived.by(() => {
    if (!challenge.ok) return ''
    const { sender, setup } = challenge.value
    return sender?.name ? senderNote(t, sender, setup) : ''
  })

  $effect(() => {
    const sentence = found
    if (sentence) untrack(() => speech.say(sentence))
  })

  async function paste(): Promise<void> {
    text = await api.readClipboard()
    whole = true
  }

  async function play(): Promise<void> {
    if (fault) speech.say(fault)
    whole = true
    if (challenge.ok && (await startChallenge(app, challenge.value))) dialogs.closeAll()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    void play()
  }
</script>

<Dialog title={t('command.enterCode')} description={t('share.howToEnter')} {close}>
  <label class="field">
    {t('share.code')}
    <textarea
      class="input"
      rows="3"
      placeholder="{PREFIX}-…"
      aria-invalid={fault !== null}
      bind:value={text}
      oninput={(event) =>
        (whole = event instanceof InputEvent && event.inputType.startsWith('insertFrom'))}
      onkeydown={onKeyDown}></textarea>
  </label>
  <Fault text={fault} />
  {#if challenge.ok}
    <div class="card">
      <p><b>{found}</b></p>
      {#if from}<p>{from}</p>{/if}
      <p class="note">{ruleLine(t, challenge.value.setup)}</p>
    </div>
  {/if}
  {#snippet footer()}
    <button class="button" onclick={paste}><ClipboardPaste />{t('share.paste')}</button>
    <button class="button primary" onclick={play}>{t('choose.play')}</button>
  {/snippet}
</Dialog>

<style>
  textarea {
    resize: none;
  }
</style>
