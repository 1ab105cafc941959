<script lang="ts">
  import type { Setup } from '../../../core/game/setup'
  import { setupDetails } from '../../../core/wording/stats'
  import { setupTitle } from '../../../core/wording/names'
  import { useApp } from '../feature'

  const { setup }: { setup: Setup } = $props()
  const { t } = useApp()
</script>

<b>{setupTitle(t, setup)}</b>
<span class="note">{setupDetails(t, setup)}</span>

<style>
  b {
    font-weight: 650;
  }

  span {
    font-size: 0.82rem;
  }
</style>
