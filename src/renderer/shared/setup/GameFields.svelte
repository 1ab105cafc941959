<script lang="ts">
  import {
    allowsEasyPins,
    FAMILIES,
    GAMES,
    gameOf,
    ALL_GAMES,
    DEFAULT_GAME,
    type Facet,
  } from '../../../core/game/games'
  import type { Setup } from '../../../core/game/setup'
  import { LANGUAGES } from '../../../core/text/languages'
  import { languageOption } from '../controls/choice'
  import Select from '../controls/Select.svelte'
  import Switch from '../controls/Switch.svelte'
  import { useServices } from '../services'
  import { hasOneSecret } from './usual'

  const { setup, onchange }: { setup: Setup; onchange: (setup: Setup) => void } = $props()
  const { dialogs, session, t } = useServices()
  const chosen = $derived(gameOf(setup.game))
  const siblings = $derived(ALL_GAMES.filter(({ family }) => family === chosen.family))

  /** Each family stands for one of its games: the chosen one, or else its usual one. */
  const families = $derived(
    FAMILIES.flatMap((family) => {
      const game = [chosen, gameOf(DEFAULT_GAME), ...GAMES].find((one) => one.family === family)
      return game && hasOneSecret(game) ? { value: game.id, label: t(`family.${family}`) } : []
    }),
  )

  /** The games that differ from the chosen one in this facet alone. */
  function optionsOf(facet: Facet): { value: string; label: string }[] {
    const others = (Object.keys(chosen.facets) as Facet[]).filter((other) => other !== facet)
    return siblings
      .filter(hasOneSecret)
      .filter(({ facets }) => others.every((other) => facets[other] === chosen.facets[other]))
      .map(({ id, facets }) => ({
        value: id,
        label: t('facet.kind', { kind: facets[facet] ?? '' }),
      }))
  }

  function choose(game: string): void {
    onchange(session.complete({ ...setup, game, easyPins: undefined }))
  }

  async function changeRules(custom: NonNullable<Setup['custom']>): Promise<void> {
    const changed = await dialogs.open(() => import('./RulesDialog.svelte'), { initial: custom })
    if (changed) onchange({ ...setup, custom: changed })
  }
</script>

<div class="fields">
  <Select label={t('share.game')} options={families} value={setup.game} onchange={choose} />
  {#each Object.keys(chosen.facets) as Facet[] as facet (facet)}
    <Select
      label={t(`facet.${facet}`)}
      options={optionsOf(facet)}
      value={setup.game}
      onchange={choose}
    />
  {/each}
  {#if setup.language}
    <Select
      label={t('share.language')}
      options={LANGUAGES.map(languageOption)}
      value={setup.language}
      onchange={(language) => onchange({ ...setup, language })}
    />
  {:else if setup.custom}
    {const custom = $derived(setup.custom)}
    <button class="button" onclick={() => changeRules(custom)}>{t('share.changeRules')}</button>
  {/if}
</div>
{#if allowsEasyPins(setup.game)}
  <Switch
    label={t('home.easyPins')}
    checked={!!setup.easyPins}
    onchange={(easyPins) => onchange(session.complete({ ...setup, easyPins }))}
  />
{/if}

<style>
  .fields {
    display: grid;
    grid-auto-columns: minmax(0, auto);
    grid-auto-flow: column;
    align-items: end;
    gap: 0.6rem;
  }

  button {
    white-space: nowrap;
  }
</style>
