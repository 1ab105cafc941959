<script lang="ts">
  import { CLUE_CHECKS, clueCheckOf } from '../../../core/settings'
  import Chips from '../../shared/controls/Chips.svelte'
  import { useApp } from '../feature'

  const { game, session, t } = useApp()
  const CHOICES = ['off', 'warn', 'refuse'] as const
</script>

<div>
  <Chips
    label={t('settings.clueCheck')}
    options={CHOICES.map((value) => ({ value, label: t(`settings.clueCheck.${value}`) }))}
    value={clueCheckOf(session.settings)}
    onchange={(value) => game.changeSettings(CLUE_CHECKS[value])}
  />
  <p class="note">{t('settings.clueCheckNote')}</p>
</div>

<style>
  p {
    margin-top: 0.3rem;
  }
</style>
