<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg'
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import type { Component } from 'svelte'
  import { rulesOf, type Setup } from '../../../core/game/setup'
  import { CHILD_GAME } from '../../../core/lessons/child'
  import { DEFAULT_GAME, gameOf } from '../../../core/game/games'
  import { ruleLine } from '../../../core/wording/names'
  import Legend from '../../shared/board/Legend.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import LanguageSelect from '../../shared/controls/LanguageSelect.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import GamePicture from '../../shared/setup/GamePicture.svelte'
  import { useApp } from '../feature'

  const { close }: DialogProps = $props()
  const { commands, game, session, t, tell } = useApp()
  let name = $state(session.player.name)
  let fault: string | null = $state(null)
  let chosen = $state(0)

  interface Start {
    label: string
    note: string
    /** Pictures the choice, unless it has an icon. */
    setup?: Setup
    Icon?: Component
    open(): unknown
  }

  const choices: Start[] = $derived([
    ...[DEFAULT_GAME, 'colours-classic', 'bulls-classic'].map((id) => {
      const setup = session.complete({ game: id })
      const open = (): Promise<unknown> => game.open({ game: id }, game.players.greeting())
      return { setup, label: t(`family.${gameOf(id).family}`), note: ruleLine(t, setup), open }
    }),
    {
      setup: CHILD_GAME,
      label: t('welcome.child'),
      note: t('welcome.childNote'),
      open: () => commands.run('childStart'),
    },
    {
      Icon: GraduationCap,
      label: t('lesson.welcome'),
      note: t('lesson.welcomeNote'),
      open: () => commands.run('lessons', 'pins'),
    },
    {
      Icon: BookOpen,
      label: t('welcome.teacher'),
      note: t('welcome.teacherNote'),
      open: async () => {
        await game.open({ game: DEFAULT_GAME })
        void commands.run('ownLists')
      },
    },
  ])

  const rules = $derived(rulesOf(choices[chosen]?.setup ?? { game: DEFAULT_GAME }))

  async function start(): Promise<void> {
    fault = null
    void game.flush()
    const entered = await session.enterPlayer(name)
    if (!entered.ok) return void (fault = tell(entered.error))
    await game.players.seat(entered.value)
    await choices[chosen]?.open()
    close()
  }

  /** Enter accepts from every control of the form, not only from the name. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return
    event.preventDefault()
    if (!event.repeat) void start()
  }
</script>

<Dialog title={t('welcome.title')} summary={t('welcome.text')} {close}>
  <div aria-hidden="true"><Legend symbols={rules.symbols} /></div>
  <div class="stack" role="presentation" {onkeydown}>
    <label class="field">
      {t('welcome.name')}
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        placeholder={t('player.guest')}
        aria-invalid={fault !== null}
        bind:value={name}
      />
    </label>
    <Fault text={fault} />
    <fieldset aria-describedby="welcome-note">
      <legend>{t('welcome.game')}</legend>
      {#each choices as { setup, Icon, label }, index (index)}
        <label class="card">
          <input type="radio" name="first-game" value={index} bind:group={chosen} />
          {#if Icon}<GamePicture><Icon /></GamePicture>{:else}<GamePicture {setup} />{/if}
          {label}
        </label>
      {/each}
      <p class="note" id="welcome-note">{choices[chosen]?.note}</p>
    </fieldset>
    <div class="columns">
      <Switch
        label={t('welcome.speech')}
        checked={session.settings.speech}
        onchange={() => commands.run('speech')}
      />
      <LanguageSelect setting="language" onchange={game.changeSettings} />
    </div>
  </div>
  {#snippet footer()}
    <button class="button primary" onclick={start}>{t('welcome.start')}</button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.45rem;
    margin: 0;
    padding: 0;
    border: none;
  }

  legend {
    margin-bottom: 0.25rem;
    padding: 0;
    font-weight: 650;
  }

  .card {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.3rem;
    padding: 0.3rem 0.3rem 0.4rem;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }

  /* The real control covers its card. */
  .card input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  .card input:checked {
    border: 0.2rem solid var(--accent);
  }

  .card:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  .note {
    grid-column: 1 / -1;
  }

  .columns {
    align-items: end;
  }

  input::placeholder {
    color: var(--text-soft);
  }
</style>
