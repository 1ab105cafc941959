<script lang="ts">
  import type { Code } from '../../core/game/clue'
  import { checkSecret } from '../../core/game/rules'
  import { rulesOf, type Setup } from '../../core/game/setup'
  import { symbolsIn } from '../../core/keys'
  import { refusalMessage, symbolName } from '../../core/text/names'
  import Peg from '../board/Peg.svelte'
  import Fault from '../controls/Fault.svelte'
  import { t, tell } from '../state/session.svelte'

  const { setup, onreveal }: { setup: Setup; onreveal: (secret: Code) => void } = $props()
  const rules = $derived(rulesOf(setup))
  let text = $state('')
  let fault: string | undefined = $state()

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const typed =
      rules.kind === 'range' ? text : symbolsIn(text, setup.language ?? t.language).join('')
    const secret = checkSecret(rules, typed)
    fault = secret.ok ? undefined : tell(refusalMessage(rules, secret.error))
    if (secret.ok) onreveal(secret.value)
  }
</script>

<form onsubmit={submit}>
  <label class="field">
    {t('computer.secret')}
    <input
      class="input"
      bind:value={text}
      aria-invalid={!!fault}
      autocomplete="off"
      spellcheck="false"
      data-autofocus
    />
  </label>
  <button class="button primary">{t('computer.reveal')}</button>
  {#if rules.kind === 'pins' && rules.symbols === 'colours'}
    {const { alphabet, length } = $derived(rules)}
    <div class="pegs line">
      {#each alphabet as symbol (symbol)}
        <button
          type="button"
          aria-label={symbolName(t, rules, symbol)}
          onclick={() => (text = (text.length < length ? text : '') + symbol)}
        >
          <span><Peg {symbol} /></span>{symbol}
        </button>
      {/each}
    </div>
  {/if}
</form>
<Fault text={fault} />

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.4rem;
  }

  input {
    text-transform: uppercase;
  }

  .pegs {
    grid-column: 1 / -1;
    gap: 0.3rem;
    font-size: 0.8rem;
  }

  .pegs span {
    display: block;
    width: 1.9rem;
    height: 1.9rem;
  }
</style>
