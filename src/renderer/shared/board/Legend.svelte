<script lang="ts">
  import type { SymbolKind } from '../../../core/game/rules'
  import { useTranslator } from '../translator'
  import Pins from './Pins.svelte'

  const { symbols }: { symbols: SymbolKind } = $props()
  const t = useTranslator()
</script>

<ul aria-label={t('legend.title')}>
  <li><Pins holes={1} pins={{ black: 1, white: 0 }} />{t('legend.black', { symbols })}</li>
  <li><Pins holes={1} pins={{ black: 0, white: 1 }} />{t('legend.white', { symbols })}</li>
</ul>

<style>
  ul {
    display: grid;
    gap: 0.6rem;
  }

  li {
    display: flex;
    align-items: flex-start;
    gap: 0.55rem;
  }
</style>
