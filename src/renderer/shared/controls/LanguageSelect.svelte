<script lang="ts">
  import type { Settings } from '../../../core/settings'
  import { LANGUAGES } from '../../../core/text/languages'
  import { useServices } from '../services'
  import { languageOption } from './choice'
  import Select from './Select.svelte'

  interface Props {
    setting: 'language' | 'wordLanguage'
    onchange: (changes: Partial<Settings>) => void
  }

  const { setting, onchange }: Props = $props()
  const { session, t } = useServices()
  const options = $derived([
    {
      value: null,
      label: t(setting === 'language' ? 'settings.systemLanguage' : 'settings.windowLanguage'),
    },
    ...LANGUAGES.map(languageOption),
  ])
</script>

<Select
  label={t(`settings.${setting}`)}
  {options}
  value={session.chosen[setting]}
  onchange={(language) => onchange({ [setting]: language })}
/>
