<script lang="ts">
  import SlidersHorizontal from 'lucide-static/icons/sliders-horizontal.svg'
  import { untrack } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { allowsEasyPins, type Game } from '../../../core/game/games'
  import type { Setup } from '../../../core/game/setup'
  import { isUntouched } from '../../../core/game/start'
  import { CHILD_GAME } from '../../../core/lessons/child'
  import { gameName, ruleLine } from '../../../core/wording/names'
  import { Bests } from '../../shared/bests.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import GamePicture from '../../shared/setup/GamePicture.svelte'
  import { useApp } from '../feature'
  import Choice from './Choice.svelte'
  import Choices from './Choices.svelte'
  import EasyPinsSwitch from './EasyPinsSwitch.svelte'
  import { gamesOf, usualGame, type Shelf } from './shelves'

  const { shelf, close }: { shelf: Shelf } & DialogProps = $props()
  const app = useApp()
  const { commands, dialogs, game, session, table, t } = app
  const bests = new Bests(app, session.player.id)
  const usual = untrack(() => usualGame(app, shelf))
  /** Undefined until the player touches the switch: each game then has its usual pins. */
  let easyPins: boolean | undefined = $state()

  const pinsFor = (id: string): boolean | undefined => (allowsEasyPins(id) ? easyPins : undefined)

  /** The setup of the game in progress, if choosing this game goes back to it. */
  function waiting(id: string): Setup | undefined {
    const saved = table.plays[id]
    if (!saved || isUntouched(saved)) return undefined
    return [undefined, !!saved.setup.easyPins].includes(pinsFor(id)) ? saved.setup : undefined
  }

  function setupOf(id: string): Setup {
    return waiting(id) ?? session.complete({ game: id, easyPins: pinsFor(id) })
  }

  function standing(id: string): string | undefined {
    return waiting(id) ? t('home.dailyState', { state: 'resume' }) : bests.line(setupOf(id))
  }

  async function play(id: string): Promise<void> {
    const pins = pinsFor(id) !== undefined && { easyPins }
    if (!(await game.open({ game: id, ...pins }))) return
    if (pins) void session.change(pins)
    dialogs.closeAll()
  }

  function buttonFor(id: string): HTMLButtonAttributes {
    return {
      'aria-label': t(`choose.${waiting(id) ? 'resume' : 'play'}Game`, { game: gameName(t, id) }),
      'data-autofocus': id === usual || undefined,
      onclick: () => play(id),
    }
  }
</script>

{#snippet variant({ id, facets, rules }: Game, pictured = false)}
  {#snippet picture()}<GamePicture setup={setupOf(id)} />{/snippet}
  <Choice
    label={t('facet.kind', { kind: facets.variant ?? facets.difficulty ?? '' })}
    notes={[
      ruleLine(t, setupOf(id)),
      rules.kind === 'pins' && !rules.guessRepeats && t('home.noRepeats'),
      standing(id),
    ]}
    children={pictured ? picture : undefined}
    {...buttonFor(id)}
  />
{/snippet}

{#snippet pinsSwitch(id: string)}
  <EasyPinsSwitch checked={easyPins ?? !!setupOf(id).easyPins} onchange={(on) => (easyPins = on)} />
{/snippet}

<Dialog title={t(`home.shelf.${shelf}`)} size={shelf === 'numbers' ? 'broad' : 'medium'} {close}>
  {#if shelf === 'words'}
    <div class="pictured">
      {#each gamesOf('words') as { id, facets } (id)}
        <Choice
          label={t('home.letters', { length: facets.length ?? 0 })}
          notes={[setupOf(id).easyPins && t('home.easyPins'), standing(id)]}
          {...buttonFor(id)}
        >
          <GamePicture setup={setupOf(id)} />
        </Choice>
      {/each}
    </div>
    {@render pinsSwitch(usual)}
  {:else if shelf === 'colours'}
    <div class="pictured">
      {#each gamesOf('colours') as one (one.id)}{@render variant(one, true)}{/each}
      <Choice
        label={t('welcome.child')}
        notes={[t('welcome.childNote')]}
        onclick={() => commands.run('childStart')}
      >
        <GamePicture setup={CHILD_GAME} />
      </Choice>
      <Choice
        label={t('family.custom')}
        notes={[t('home.customNote')]}
        onclick={() => dialogs.open(() => import('./CustomDialog.svelte'))}
      >
        <GamePicture><SlidersHorizontal /></GamePicture>
      </Choice>
    </div>
    {@render pinsSwitch(usual)}
  {:else}
    {#each ['bulls', 'higherLower'] as const as family (family)}
      <Choices title={t(`family.${family}`)}>
        {#each gamesOf(family) as one (one.id)}{@render variant(one)}{/each}
      </Choices>
      {#if family === 'bulls'}<div class="switch">{@render pinsSwitch('bulls-classic')}</div>{/if}
    {/each}
    <Choices title={t('family.campaign')} width={14}>
      {#each gamesOf('campaign') as { id, facets, rules, levels = [] } (id)}
        <div class="campaign">
          <Choice
            label={t('facet.kind', { kind: facets.difficulty ?? '' })}
            notes={[
              t('home.campaignNote', { levels: levels.length, tries: rules.tries ?? 0 }),
              standing(id),
            ]}
            {...buttonFor(id)}
          />
          <div class="levels">
            <span class="note" aria-hidden="true">{t('home.oneLevel')}</span>
            {#each levels as level, index (level)}
              <button class="button" title={ruleLine(t, setupOf(level))} {...buttonFor(level)}>
                {index + 1}
              </button>
            {/each}
          </div>
        </div>
      {/each}
    </Choices>
  {/if}
</Dialog>

<style>
  .pictured {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.55rem;
  }

  .switch {
    max-width: 22rem;
  }

  .campaign {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 0.3rem;
  }

  .levels {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    padding-left: 0.65rem;
  }

  .levels span {
    flex: 1;
    line-height: 1.1;
  }

  .levels button {
    width: 1.9rem;
    min-height: 1.9rem;
    padding: 0;
  }
</style>
