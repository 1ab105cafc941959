<script lang="ts">
  import { scaleLinear } from 'd3-scale'

  interface Props {
    /** From left to right. */
    points: { at: number; name: string; value: number }[]
    range: [lowest: number, highest: number]
    valueText: (value: number) => string
  }

  const { points, range, valueText }: Props = $props()
  const x = $derived(scaleLinear([points[0]?.at ?? 0, points.at(-1)?.at ?? 0], [2, 98]))
  const y = $derived(scaleLinear(range, [100, 0]).nice(4))
  const line = $derived(points.map(({ at, value }) => `${x(at)},${y(value)}`).join(' '))
  const ends = $derived(new Set([points[0], points.at(-1)].map((point) => point?.name ?? '')))
</script>

<div class="chart">
  <div class="plot">
    {#each y.ticks(4) as tick (tick)}
      <div class="tick" style:top="{y(tick)}%"><span>{valueText(tick)}</span></div>
    {/each}
    {#if points.length > 1}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points="2,100 {line} 98,100" />
        <polyline points={line} />
      </svg>
    {/if}
    {#each points as { at, name, value } (at)}
      <i style:left="{x(at)}%" style:top="{y(value)}%" title="{name}: {valueText(value)}"></i>
    {/each}
  </div>
  <div class={['dates', { single: ends.size === 1 }]}>
    {#each ends as name (name)}<span>{name}</span>{/each}
  </div>
</div>

<style>
  .chart {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    height: 100%;
    padding: 0.6rem 0 0 2.5rem;
  }

  .plot {
    position: relative;
    flex: 1;
    border-bottom: 1px solid var(--line-strong);
  }

  .plot > * {
    position: absolute;
  }

  .tick {
    width: 100%;
    border-top: 1px dashed var(--line);
  }

  .tick span {
    position: absolute;
    right: calc(100% + 0.35rem);
    translate: 0 -50%;
    white-space: nowrap;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.13;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.15rem;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  i {
    width: 0.55rem;
    aspect-ratio: 1;
    border: 0.13rem solid var(--accent);
    border-radius: 50%;
    background: var(--raised);
    translate: -50% -50%;
  }

  i:last-child {
    width: 0.8rem;
    background: var(--gold);
  }

  .dates {
    display: flex;
    justify-content: space-between;
  }

  .single {
    justify-content: center;
  }
</style>
