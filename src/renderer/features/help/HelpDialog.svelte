<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg'
  import { DEFAULT_GAME, gameOf, isPuzzle } from '../../../core/game/games'
  import { rulesOf } from '../../../core/game/setup'
  import { ruleLine, setupTitle } from '../../../core/wording/names'
  import { colourKeys } from '../../../core/wording/sentences'
  import Legend from '../../shared/board/Legend.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import Example from './Example.svelte'
  import KeyTable from './KeyTable.svelte'

  const { close }: DialogProps = $props()
  const { commands, session, t, table } = useApp()
  const setup = $derived(table.play?.setup ?? { game: DEFAULT_GAME })
  const rules = $derived(rulesOf(setup))
  const game = $derived(gameOf(setup.game))
  const shortAnswer = $derived(
    t('help.short', {
      symbols: rules.kind === 'pins' ? rules.symbols : 'range',
      key: commands.keyName('CmdOrCtrl+K'),
    }),
  )
</script>

<Dialog title={t('command.help')} {close}>
  <!-- The text takes the focus, so that the arrow keys scroll it and a screen reader starts at its top. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="stack"
    role="group"
    tabindex="0"
    aria-labelledby="help-game"
    aria-describedby="help-short"
  >
    <p id="help-short" class="card">{shortAnswer}</p>
    <div>
      <h3 id="help-game">{setupTitle(t, setup)}</h3>
      <p class="note">{ruleLine(t, setup)}</p>
    </div>
    <p>
      {t(`help.${setup.custom?.symbols === 'colours' ? 'colours' : game.family}`)}
      {#if rules.kind === 'pins' && !rules.guessRepeats}{t('help.differentGuess')}{/if}
      {#if rules.scoring.by === 'triesLeft'}{t('help.triesLeftScore')}{/if}
      {#if game.series === 'timed'}{t('help.timed')}{/if}
    </p>
    {#if rules.kind === 'pins'}
      <Legend symbols={rules.symbols} easyPins={rules.easyPins} locks={!isPuzzle(setup.game)} />
      {#if !rules.easyPins}<p>{t('help.pinsNote')}</p>{/if}
      {#if rules.symbols === 'colours'}<p>{colourKeys(t, rules)}</p>{/if}
    {/if}
    <p>{t('hint.cost')}</p>
  </div>
  <h3>{t('help.example')}</h3>
  <Example like={rules} />
  <h3>{t('help.keys')}</h3>
  <KeyTable />
  <h3>{t('help.screenReader')}</h3>
  <p>{t('help.screenReaderText')}</p>
  <h3>{t('help.about')}</h3>
  <p>{t('help.version', { version: session.about.version })}</p>
  <p>{t('help.dataFolder')} <b>{session.about.dataFolder}</b></p>
  {#snippet footer()}
    <button class="button" onclick={() => commands.run('manual')}>
      <BookOpen />{t('help.manual')}
    </button>
  {/snippet}
</Dialog>

<style>
  [role='group'] {
    margin: -0.1rem -0.5rem;
    padding: 0.3rem 0.5rem;
    border-radius: 0.5rem;
  }

  b {
    overflow-wrap: anywhere;
  }
</style>
