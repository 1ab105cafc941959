<script lang="ts">
  import { languageName, LANGUAGES } from '../../core/text/languages'
  import Select from '../controls/Select.svelte'
  import { changeSettings } from '../state/actions'
  import { session, t } from '../state/session.svelte'

  const { setting }: { setting: 'language' | 'wordLanguage' } = $props()
  const options = $derived([
    {
      value: null,
      label: t(setting === 'language' ? 'settings.systemLanguage' : 'settings.windowLanguage'),
    },
    ...LANGUAGES.map((value) => ({ value, label: languageName(value) })),
  ])
</script>

<Select
  label={t(`settings.${setting}`)}
  {options}
  value={session.chosen[setting]}
  onchange={(language) => changeSettings({ [setting]: language })}
/>
