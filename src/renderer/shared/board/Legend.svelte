<script lang="ts">
  import Lock from 'lucide-static/icons/lock.svg'
  import type { SymbolKind } from '../../../core/game/rules'
  import { useTranslator } from '../translator'
  import Pins from './Pins.svelte'
  import Tile from './Tile.svelte'

  const {
    symbols,
    easyPins = false,
    locks = false,
  }: { symbols: SymbolKind; easyPins?: boolean; locks?: boolean } = $props()
  const t = useTranslator()
  const samples = $derived(symbols === 'letters' ? 'ABC' : symbols === 'colours' ? '126' : '123')
</script>

<!-- Beside a row of digits the clue is also written, as in +1 -2. -->
{#snippet sign(text: string)}
  {#if symbols === 'digits'}<b aria-hidden="true">{text}</b>{/if}
{/snippet}

<ul aria-label={t('legend.title')}>
  {#if easyPins}
    {#each ['black', 'white', null] as const as pin, index (pin)}
      <li class="easy">
        <Tile {symbols} symbol={samples[index]} {pin} />{t(`legend.easy.${pin ?? 'none'}`)}
      </li>
    {/each}
  {:else}
    <li>
      <Pins holes={1} pins={{ black: 1, white: 0 }} />{@render sign('+')}{t('legend.black', {
        symbols,
      })}
    </li>
    <li>
      <Pins holes={1} pins={{ black: 0, white: 1 }} />{@render sign('-')}{t('legend.white', {
        symbols,
      })}
    </li>
    <li>{t('legend.unordered', { symbols })}</li>
  {/if}
  {#if locks}<li><Lock />{t('board.holdPurpose')}</li>{/if}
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

  li > :global(svg) {
    margin: 0.1em;
  }

  b {
    flex: 0 0 0.6rem;
    margin-inline: -0.25rem -0.1rem;
    text-align: center;
  }

  .easy {
    --size: 1.9rem;
  }
</style>
