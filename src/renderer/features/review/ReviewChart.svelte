<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale'
  import { useApp } from '../feature'

  /** The possible secrets at the start and after each row. 0 stands for "not known". */
  const { player, computer }: { player: number[]; computer: number[] } = $props()
  const { t } = useApp()

  const [WIDTH, HEIGHT] = [400, 170]
  const MOST_TICKS = 12

  const rows = $derived(Math.max(player.length, computer.length, 2) - 1)
  const most = $derived(Math.max(...player, ...computer, 2))
  const left = $derived(14 + 7.5 * String(most).length)
  const x = $derived(scaleLinear([0, rows], [left, WIDTH - 12]))
  const y = $derived(scaleLog([1, most], [HEIGHT - 26, 12]))
  const levels = $derived([
    ...y.ticks(7).filter((n) => Number.isInteger(Math.log10(n)) && y(n) - y(most) > 14),
    most,
  ])
  const lines = $derived([
    { name: 'computer' as const, points: pointsOf(computer) },
    { name: 'player' as const, points: pointsOf(player) },
  ])

  function pointsOf(counts: number[]): [number, number][] {
    return counts.flatMap((count, row) => (count > 0 ? [[x(row), y(count)]] : []))
  }
</script>

<!-- The tables beside it hold the same numbers. -->
<figure class="card">
  <figcaption>{t('review.chart')}</figcaption>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={t('review.chartName')}>
    {#each levels as level (level)}
      <line x1={left} x2={WIDTH - 12} y1={y(level)} y2={y(level)} />
      <text x={left - 9} y={y(level) + 4} text-anchor="end">{level}</text>
    {/each}
    {#each x.ticks(Math.min(rows, MOST_TICKS)).filter(Number.isInteger) as row (row)}
      <text x={x(row)} y={HEIGHT - 5} text-anchor="middle">{row || t('review.start')}</text>
    {/each}
    {#each lines as { name, points } (name)}
      <g class={name}>
        <polyline points={points.join(' ')} />
        {#each points as [cx, cy], row (row)}<circle {cx} {cy} r={rows > 40 ? 1.5 : 3.5} />{/each}
      </g>
    {/each}
  </svg>
  <p class="line note" aria-hidden="true">
    {#each lines.toReversed() as { name } (name)}
      <svg viewBox="0 0 30 10" class={['key', name]}>
        <polyline points="0,5 30,5" /><circle cx="15" cy="5" r="3.5" />
      </svg>
      {t(`review.${name}`)}
    {/each}
  </p>
</figure>

<style>
  figure {
    display: grid;
    gap: 0.3rem;
  }

  figcaption {
    font-weight: 650;
  }

  svg {
    width: 100%;
    overflow: visible;
  }

  p {
    justify-content: center;
  }

  .key {
    width: 1.9rem;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: currentColor;
    font-size: 12px;
  }

  polyline {
    fill: none;
    stroke-linejoin: round;
  }

  .player {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 2.5;
  }

  .computer {
    fill: var(--raised);
    stroke: var(--line-strong);
    stroke-width: 1.5;
  }

  .computer polyline {
    stroke-dasharray: 4 3;
  }
</style>
