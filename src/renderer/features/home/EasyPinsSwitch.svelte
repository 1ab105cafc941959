<script lang="ts">
  import Switch from '../../shared/controls/Switch.svelte'
  import { useApp } from '../feature'

  const { checked, onchange }: { checked: boolean; onchange: (on: boolean) => void } = $props()
  const { t } = useApp()
</script>

<Switch label={t('home.easyPins')} note={t('home.easyPinsNote')} {checked} {onchange} />
