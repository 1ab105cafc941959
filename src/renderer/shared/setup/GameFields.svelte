<script lang="ts">
  import { ALL_GAMES, allowsEasyPins, FAMILIES } from '../../../core/game/games'
  import type { Setup } from '../../../core/game/setup'
  import { LANGUAGES } from '../../../core/text/languages'
  import { gameName } from '../../../core/wording/names'
  import { languageOption } from '../controls/choice'
  import Select from '../controls/Select.svelte'
  import Switch from '../controls/Switch.svelte'
  import { useServices } from '../services'
  import { hasOneSecret } from './usual'

  const { setup, onchange }: { setup: Setup; onchange: (setup: Setup) => void } = $props()
  const { dialogs, session, t } = useServices()
  const games = FAMILIES.flatMap((one) => ALL_GAMES.filter(({ family }) => family === one))

  async function changeRules(custom: NonNullable<Setup['custom']>): Promise<void> {
    const changed = await dialogs.open(() => import('./RulesDialog.svelte'), { initial: custom })
    if (changed) onchange({ ...setup, custom: changed })
  }
</script>

<div class={{ pair: setup.language ?? setup.custom }}>
  <Select
    label={t('share.game')}
    options={games.filter(hasOneSecret).map(({ id }) => ({ value: id, label: gameName(t, id) }))}
    value={setup.game}
    onchange={(game) => onchange(session.complete({ ...setup, game, easyPins: undefined }))}
  />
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
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(auto, 2fr);
    align-items: end;
    gap: 0.6rem;
  }

  button {
    white-space: nowrap;
  }
</style>
