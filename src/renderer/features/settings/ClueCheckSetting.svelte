<script lang="ts">
  import { CLUE_CHECKS } from '../../../core/game/next'
  import Chips from '../../shared/controls/Chips.svelte'
  import { useApp } from '../feature'

  const { game, session, t } = useApp()
</script>

<div>
  <Chips
    label={t('settings.clueCheck')}
    options={CLUE_CHECKS.map((value) => ({ value, label: t(`settings.clueCheck.${value}`) }))}
    value={session.settings.clueCheck}
    onchange={(clueCheck) => game.changeSettings({ clueCheck })}
  />
  <p class="note">{t('settings.clueCheckNote')}</p>
</div>

<style>
  p {
    margin-top: 0.3rem;
  }
</style>
