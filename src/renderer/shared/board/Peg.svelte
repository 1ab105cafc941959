<script lang="ts" module>
  import type { Colour } from '../../../core/wording/names'

  /** Each colour has a shape of its own, so that pegs can be told apart in greyscale. */
  const PEGS: Record<Colour, { fill: string; dark?: true; shape: string }> = {
    red: { fill: '#d3302a', shape: 'M12 20 4.6 12.6a4.7 4.7 0 0 1 7.4-5.7 4.7 4.7 0 0 1 7.4 5.7Z' },
    blue: { fill: '#2160d0', shape: 'M12 3c3 4 6 7 6 11a6 6 0 0 1-12 0c0-4 3-7 6-11Z' },
    green: { fill: '#1b8540', shape: 'M12 3.5 20.5 18h-17Z' },
    yellow: {
      fill: '#ffd530',
      dark: true,
      shape: 'm12 2.5 2.7 6.2 6.7.6-5 4.5 1.4 6.6-5.8-3.5-5.8 3.5 1.4-6.6-5-4.5 6.7-.6Z',
    },
    orange: { fill: '#ff8a1e', dark: true, shape: 'M14 2.5 5 13.5h5.5l-1 8L19 10h-5.5Z' },
    purple: { fill: '#7b3cc2', shape: 'M13 4a8 8 0 1 0 6.5 12A7 7 0 0 1 13 4Z' },
    pink: { fill: '#ff9fcb', dark: true, shape: 'M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5Z' },
    brown: { fill: '#7a4a22', shape: 'M6 6h12v12H6Z' },
    turquoise: { fill: '#35d3cd', dark: true, shape: 'M4 6.5h16v4H4Zm0 7h16v4H4Z' },
    grey: {
      fill: '#aeb3b8',
      dark: true,
      shape: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16Zm0 4a4 4 0 1 1 0 8 4 4 0 0 1 0-8Z',
    },
  }
</script>

<script lang="ts">
  import { colourOf } from '../../../core/wording/names'

  const { symbol }: { symbol: string } = $props()
  const peg = $derived(PEGS[colourOf(symbol) ?? 'grey'])
</script>

<svg viewBox="-6 -6 36 36" aria-hidden="true" style:background-color={peg.fill}>
  <path d={peg.shape} fill={peg.dark ? '#20180f' : '#ffffff'} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border: 1px solid var(--outline);
    border-radius: 50%;
    outline: var(--peg-rim);
    background-image: radial-gradient(circle at 32% 22%, rgb(255 255 255 / 0.45), transparent 45%);
    box-shadow:
      inset 0 -0.14em 0.12em rgb(0 0 0 / 0.28),
      0 0.07em 0.12em rgb(0 0 0 / 0.45);
    forced-color-adjust: none;
  }
</style>
