<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import { checkSecret } from '../../../core/game/rules'
  import { rulesOf, setupKey, type Setup } from '../../../core/game/setup'
  import { makeCode } from '../../../core/share/code'
  import { stampOf } from '../../../core/stamp'
  import Chips from '../../shared/controls/Chips.svelte'
  import PastBoard from '../../shared/controls/PastBoard.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import GameFields from '../../shared/setup/GameFields.svelte'
  import SecretField from '../../shared/setup/SecretField.svelte'
  import { usualSetup } from '../../shared/setup/usual'
  import { useApp } from '../feature'
  import { dateOfPlay, titleOf } from './challenges'

  const { close }: DialogProps = $props()
  const { api, session, speech, t, table } = useApp()
  const played = table.playing ? null : table.play

  let replay = $state(played !== null)
  let setup = $state.raw(usualSetup(session, table.round?.setup))
  let typed = $state('')
  let field = $state<SecretField>()
  let copied = $state('')

  const code = $derived.by(() => {
    if (replay && played) return codeOf(played.round.setup, played.round.secret, dateOfPlay(played))
    const secret = checkSecret(rulesOf(setup), typed)
    return secret.ok ? codeOf(setup, secret.value, stampOf(new Date()).date) : ''
  })
  const done = $derived(code !== '' && code === copied)

  function codeOf(of: Setup, secret: string, date: string): string {
    return makeCode({ setup: of, secret, language: of.language ?? t.language, date })
  }

  function startOver(changed: Setup): void {
    setup = changed
    typed = ''
  }

  async function copy(): Promise<void> {
    if (!replay && !field?.take()) return
    await api.copyText(code)
    copied = code
    speech.say(t('share.codeCopied'))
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
  <p class="note">{t('share.howToSend')}</p>
  {#snippet footer()}
    <input
      class="input"
      readonly
      aria-label={t('share.code')}
      placeholder={t('share.codeToCome')}
      value={code}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button class="button primary" data-autofocus={replay || undefined} onclick={copy}>
      {#if done}<Check />{t('share.copied')}{:else}<Copy />{t('share.copyCode')}{/if}
    </button>
  {/snippet}
</Dialog>

<style>
  input {
    flex: 1 1 22.5rem;
    border-style: dashed;
    background: var(--sunken);
    font-weight: 700;
    text-align: center;
  }

  input::placeholder {
    color: var(--text-soft);
    font-weight: 400;
  }
</style>
