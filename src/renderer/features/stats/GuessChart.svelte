<script lang="ts">
  import type { Bar } from '../../../core/stats/charts'
  import { barText, numberText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import ChartCard from './ChartCard.svelte'

  const { bars, par }: { bars: Bar[]; par: number | undefined } = $props()
  const { t } = useApp()
  const highest = $derived(Math.max(...bars.map(({ count }) => count)))
  const compact = $derived(new Intl.NumberFormat(t.language, { notation: 'compact' }))
  const rows = $derived(
    bars.map((bar) => ({ key: barText(bar), cells: [numberText(t, bar.count)] })),
  )
  const crowded = $derived(
    bars.length > 9 && (highest > 999 || bars.some((bar) => barText(bar).length > 3)),
  )
</script>

<ChartCard
  title={t('stats.chart.guesses')}
  note={t('stats.chart.guesses.note')}
  columns={[t('stats.column.guesses'), t('stats.wins')]}
  {rows}
>
  <div class={['bars', { crowded, withPar: par !== undefined }]}>
    {#each bars as bar (bar.from)}
      <div class={['column', { par: bar.to === par }]}>
        {#if bar.to === par}<i>{t('par.name', { par: bar.to })}</i>{/if}
        <div class="room">
          <div
            class={['bar', { top: bar.count === highest }]}
            style:height="{(100 * bar.count) / highest}%"
          >
            {#if bar.count > 0}<b>{compact.format(bar.count)}</b>{/if}
          </div>
        </div>
        <span>{barText(bar)}</span>
      </div>
    {/each}
  </div>
</ChartCard>

<style>
  .bars {
    display: flex;
    height: 100%;
  }

  .column {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: 0.2rem;
    min-width: 0;
    white-space: nowrap;
  }

  /* What lies to the left of the line is at par or better. */
  .par {
    position: relative;
    border-right: 2px dashed var(--line-strong);
  }

  i {
    position: absolute;
    top: -0.2rem;
    left: calc(100% + 0.3rem);
    font-style: normal;
    font-weight: 700;
  }

  .column:last-child i {
    inset-inline: auto 0.3rem;
  }

  .room {
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
    width: 100%;
    min-height: 0;
    padding-top: 1.2rem;
    border-bottom: 1px solid var(--line-strong);
  }

  /* Par's name has a line of its own, above the highest bar's number. */
  .withPar .room {
    padding-top: 2.1rem;
  }

  .bar {
    position: relative;
    display: flex;
    justify-content: center;
    width: min(76%, 2.6rem);
    border-radius: 0.35rem 0.35rem 0 0;
    background: var(--accent);
    transition: height 150ms;
  }

  .bar:has(b) {
    min-height: 2px;
  }

  .top {
    background: var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold-edge);
  }

  b {
    position: absolute;
    bottom: 100%;
    color: var(--text);
  }

  .crowded .column:nth-child(even) span,
  .crowded .bar:not(.top) b {
    visibility: hidden;
  }

  @media (forced-colors: active) {
    .bar {
      background: CanvasText;
    }
  }
</style>
