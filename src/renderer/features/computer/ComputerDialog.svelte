<script lang="ts">
  import { onDestroy, tick } from 'svelte'
  import { DEFAULT_GAME, gameOf, GAMES, isPuzzle, needsOwnList } from '../../../core/game/games'
  import { gameName } from '../../../core/wording/names'
  import Select from '../../shared/controls/Select.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { Guessing } from './guessing.svelte'
  import GuessingView from './GuessingView.svelte'
  import { taskText } from './wording'

  const { close }: DialogProps = $props()
  const app = useApp()
  const { session, t, table } = app
  const inPlay = table.situation.practising ? undefined : table.round?.setup
  const first = inPlay && !isPuzzle(inPlay.game) ? inPlay : session.complete({ game: DEFAULT_GAME })
  let game = $state.raw(new Guessing(app, first))
  let view: HTMLElement

  /** The computer has no limit on tries, so games that differ only in those are offered once. */
  const offered = [
    ...Map.groupBy(GAMES, ({ id, rules }) => (id === 'custom' ? id : taskText(t, rules))),
  ]
    .map(([, alike]) => (alike.find(({ id }) => id === first.game) ?? alike[0]!).id)
    .filter((id) => id === first.game || !(gameOf(id).levels || isPuzzle(id) || needsOwnList(id)))

  function start(id: string): void {
    game.stop()
    game = new Guessing(app, id === first.game ? first : session.complete({ game: id }))
  }

  async function again(): Promise<void> {
    start(game.setup.game)
    await tick()
    view.querySelector<HTMLElement>('[data-autofocus]')?.focus()
  }

  onDestroy(() => game.stop())
</script>

<Dialog title={t('command.computerGuesses')} description={taskText(t, game.rules)} {close}>
  <div class="view" bind:this={view}>
    {#if game.rows.length === 0}
      <Select
        label={t('computer.game')}
        options={offered.map((value) => ({ value, label: gameName(t, value) }))}
        value={game.setup.game}
        onchange={start}
      />
    {/if}
    {#key game}<GuessingView {game} onagain={again} />{/key}
    {#if game.rows.length > 0 && game.turn?.kind !== 'solved'}
      <p class="line note">
        {t('computer.howToMend')}
        <button onclick={again}>{t('computer.restart')}</button>
      </p>
    {/if}
  </div>
</Dialog>

<style>
  /* The rows scroll, so that the guess and the answer stay in view. */
  .view {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    height: min(100vh - 9.5rem - min(2.4rem, 3.2vw), 38rem);
  }

  p {
    justify-content: space-between;
    margin-top: auto;
  }

  button {
    min-height: 1.6rem;
    font-weight: 650;
    text-decoration: underline;
  }

  /* The answer lies beside the board, which needs all the width that there is. */
  @container style(--layout: low) {
    :global(.dialog):has(.view) {
      width: min(100%, 50rem);
    }

    .view {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 21rem;
      gap: 0 1rem;
    }

    p {
      grid-area: 3 / 1 / auto / -1;
    }
  }
</style>
