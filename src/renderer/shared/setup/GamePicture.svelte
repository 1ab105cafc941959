<script lang="ts">
  import Flag from 'lucide-static/icons/flag.svg'
  import Heart from 'lucide-static/icons/heart.svg'
  import type { Snippet } from 'svelte'
  import { DEFAULT_GAME, gameOf } from '../../../core/game/games'
  import { rulesOf, type Setup } from '../../../core/game/setup'
  import ClueView from '../board/ClueView.svelte'
  import Pins from '../board/Pins.svelte'
  import Tile from '../board/Tile.svelte'
  import { useTranslator } from '../translator'

  /** Where there is no game to draw, `children` is an icon. */
  const { setup = { game: DEFAULT_GAME }, children }: { setup?: Setup; children?: Snippet } =
    $props()
  const t = useTranslator()
  const EARNED = ['black', null, 'white'] as const
  const rules = $derived(rulesOf(setup))
  const levels = $derived(gameOf(setup.game).levels)

  const sample = $derived.by(() => {
    if (rules.kind === 'range') return []
    const { length, symbols, alphabet } = rules
    const words = t('choose.sampleWords').split(' ')
    if (symbols === 'letters') return [...(words.find((word) => word.length === length) ?? '')]
    const step = alphabet.length === 10 ? 3 : 1
    return Array.from({ length }, (_, field) => alphabet[(field * step + 1) % alphabet.length])
  })
  /** In a longer row the tiles are too small to carry a pin. */
  const pinned = $derived(rules.kind === 'pins' && rules.easyPins && rules.length <= EARNED.length)
  /** How many tiles' width the row needs, besides a plate of pins. */
  const fields = $derived.by(() => {
    if (rules.kind === 'range') return 5
    return pinned ? sample.length - 1.5 : Math.max(sample.length, levels?.length ?? 4)
  })
</script>

<!-- A row of the game itself, drawn from its rules. -->
<div class="picture" aria-hidden="true" style:--fields={fields}>
  <div class="row">
    {#if children}
      <span class="icon">{@render children()}</span>
    {:else if levels}
      {#each levels as level, index (level)}
        <span class="step" style:--step={index}>
          <Tile symbols="digits" symbol={String(index + 1)} />
        </span>
      {/each}
      <span class="step" style:--step={levels.length - 1}><Flag /></span>
    {:else if rules.kind === 'range'}
      <Tile symbols="digits" symbol={String(rules.max / 2)} wide />
      <span class="clue"><ClueView {rules} clue="low" /></span>
    {:else}
      {#each sample as symbol, field (field)}
        <Tile symbols={rules.symbols} {symbol} pin={pinned ? EARNED[field] : undefined} />
      {/each}
      {#if !pinned}
        <Pins holes={rules.length} pins={{ black: 1, white: Math.min(2, rules.length - 2) }} />
      {/if}
      {#if rules.lives > 1}
        <span class="lives">
          {#each { length: rules.lives }}<Heart />{/each}
        </span>
      {/if}
    {/if}
  </div>
</div>

<style>
  .picture {
    border: 1px solid var(--outline);
    border-radius: 0.65rem;
    background: radial-gradient(at 50% 30%, var(--felt) 40%, var(--felt-edge) 140%) var(--felt);
    color: var(--on-felt);
    container-type: inline-size;
    user-select: none;
  }

  .row {
    --size: min(2.2rem, 88cqw / (var(--fields) + 2.2));
    /* A number's tile is three places wide, which would leave its clue no room. */
    --place: calc(var(--size) * 0.6);
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2rem;
    height: 3.7rem;
    font-size: min(1rem, 9cqw);
  }

  .clue {
    font-size: min(1em, var(--size) * 0.62);
  }

  .icon {
    display: grid;
    font-size: 1.8rem;
  }

  .step {
    translate: 0 calc((2 - var(--step)) * 0.3rem);
  }

  .lives {
    position: absolute;
    top: 0.2rem;
    right: 0.4rem;
    display: flex;
    color: var(--heart);
    font-size: 0.55rem;
  }

  .lives > :global(svg) {
    fill: currentColor;
  }
</style>
