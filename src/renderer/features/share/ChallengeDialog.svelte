<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import { checkName } from '../../../core/basics/players'
  import { stampOf } from '../../../core/basics/stamp'
  import { checkSecret } from '../../../core/game/rules'
  import { rulesOf, setupKey, type Setup } from '../../../core/game/setup'
  import { makeCode, spokenCode } from '../../../core/share/code'
  import { senderOf } from '../../../core/share/sender'
  import { codeOfRound } from '../../../core/share/summary'
  import { nameFaultMessage } from '../../../core/wording/names'
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import PastBoard from '../../shared/controls/PastBoard.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import GameFields from '../../shared/setup/GameFields.svelte'
  import SecretField from '../../shared/setup/SecretField.svelte'
  import { usualSetup } from '../../shared/setup/usual'
  import { useApp } from '../feature'
  import { finishedOnTable, titleOf } from './challenges'

  const { close }: DialogProps = $props()
  const app = useApp()
  const { api, session, speech, t, table, tell } = app
  const id = $props.id()
  const played = finishedOnTable(app)

  let replay = $state(!!played)
  let setup = $state.raw(usualSetup(session, table.round?.setup))
  let typed = $state('')
  let field = $state<SecretField>()
  let copied = $state('')
  let signed = $state(!!played?.playerName)
  let typedName = $state(played?.playerName ?? session.player.name)

  const checked = $derived(checkName(typedName))
  const name = $derived(signed && checked.ok ? checked.value : '')
  const fault = $derived(
    !checked.ok && checked.error !== 'empty' ? tell(nameFaultMessage(checked.error)) : null,
  )

  const code = $derived.by(() => {
    if (replay && played) return codeOfRound({ ...played, playerName: name }, t)
    const secret = checkSecret(rulesOf(setup), typed)
    if (!secret.ok) return ''
    const { date } = stampOf(new Date())
    const language = setup.language ?? t.language
    return makeCode({ setup, secret: secret.value, language, date, sender: senderOf(name) })
  })
  const done = $derived(code !== '' && code === copied)

  function startOver(changed: Setup): void {
    setup = changed
    typed = ''
  }

  async function copy(): Promise<void> {
    if (!replay && !field?.take()) return
    await api.copyText(code)
    copied = code
    speech.say(t('share.codeCopied'))
    speech.say(spokenCode(code))
  }
</script>

<Dialog title={t('command.challenge')} {close}>
  {#if played}
    <Chips
      quiet
      label={t('share.source')}
      options={[
        { value: true, label: t('share.source.played') },
        { value: false, label: t('share.source.new') },
      ]}
      value={replay}
      onchange={(value) => {
        replay = value
        startOver(setup)
      }}
    />
  {/if}
  {#if replay && played}
    <p>{t('share.sameSecret', { game: titleOf(t, played.round.setup) })}</p>
    <PastBoard round={played.round} />
  {:else}
    <GameFields {setup} onchange={startOver} />
    {#key setupKey(setup)}
      <SecretField bind:this={field} bind:value={typed} {setup} onenter={copy} />
    {/key}
  {/if}
  <Switch
    label={t(replay ? 'share.sign.result' : 'share.sign')}
    checked={signed}
    onchange={(on) => (signed = on)}
  />
  {#if signed}
    <label class="field">
      {t('share.yourName')}
      <input class="input" aria-invalid={fault !== null} bind:value={typedName} />
    </label>
    <Fault text={fault} />
  {/if}
  <p class="note">{t('share.howToSend')}</p>
  {#snippet footer()}
    <textarea
      class="input code"
      readonly
      aria-label={t('share.code')}
      placeholder={t('share.codeToCome')}
      aria-describedby={id}
      data-spoken={spokenCode(code) || undefined}
      value={code}
      onfocus={(event) => event.currentTarget.select()}></textarea>
    <span {id} hidden>{spokenCode(code)}</span>
    <button class="button primary" data-autofocus={replay || undefined} onclick={copy}>
      {#if done}<Check />{t('share.copied')}{:else}<Copy />{t('share.copyCode')}{/if}
    </button>
  {/snippet}
</Dialog>

<style>
  .code {
    flex: 1 1 22.5rem;
    align-content: center;
    field-sizing: content;
    resize: none;
    border-style: dashed;
    background: var(--sunken);
    font-weight: 700;
    text-align: center;
  }

  .code::placeholder {
    color: var(--text-soft);
    font-weight: 400;
  }
</style>
