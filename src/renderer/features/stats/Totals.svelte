<script lang="ts">
  import type { Figures } from '../../../core/stats/figures'
  import { lastText, numberText, rateText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import OutcomeMark from './OutcomeMark.svelte'

  const { figures, ofOneGame }: { figures: Figures; ofOneGame: boolean } = $props()
  const { t } = useApp()
  const COUNTS = ['games', 'wins', 'guesses'] as const
</script>

<section>
  <h3 class="unseen">{t('stats.totals')}</h3>
  <div class="ring">
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle class="track" cx="20" cy="20" r="18" />
      {#if figures.wins > 0}
        <circle
          cx="20"
          cy="20"
          r="18"
          pathLength={figures.games}
          stroke-dasharray="{figures.wins} {figures.games - figures.wins}"
        />
      {/if}
    </svg>
    <dl>
      <div>
        <dt>{t('stats.rate')}</dt>
        <dd>{rateText(t, figures)}</dd>
      </div>
    </dl>
  </div>
  <dl class={['counts', { long: figures.guesses >= 10_000 }]}>
    {#each COUNTS.filter((count) => ofOneGame || count !== 'guesses') as count (count)}
      <div>
        <dt>{t(`stats.${count}`)}</dt>
        <dd>{numberText(t, figures[count])}</dd>
      </div>
    {/each}
  </dl>
  <div class="last">
    <h4>{t('stats.last')}</h4>
    <ol>
      {#each figures.last as result, index (index)}
        <li title={lastText(t, result)}>
          <span aria-hidden="true">{result.guesses}</span>
          <span class="mark"><OutcomeMark outcome={result.outcome} /></span>
          <span class="unseen">{lastText(t, result)}</span>
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem 1rem;
    padding: 0.8rem 1rem;
    border: 1px solid var(--inset-line);
    border-radius: 0.85rem;
    background: radial-gradient(ellipse at 20% 0, var(--felt) 35%, var(--felt-edge) 130%)
      var(--felt);
    color: var(--on-felt);
  }

  dl,
  dd {
    margin: 0;
  }

  dl > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dt,
  h4 {
    color: var(--on-felt-soft);
    font-size: 0.82rem;
    font-weight: 500;
    line-height: 1.15;
  }

  dd {
    font-size: 1.35rem;
    font-weight: 800;
    line-height: 1.15;
    white-space: nowrap;
  }

  .ring {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: 6.4rem;
    text-align: center;
  }

  .ring > * {
    grid-area: 1 / 1;
  }

  /* French and German put a space before the sign, and 100 % has to stay inside. */
  .ring dd {
    font-size: 1.2rem;
  }

  svg {
    rotate: -90deg;
  }

  circle {
    fill: none;
    stroke: var(--gold);
    stroke-width: 3.4;
  }

  .track {
    stroke: color-mix(in srgb, var(--on-felt) 22%, transparent);
  }

  .counts {
    display: flex;
    justify-content: space-between;
    gap: 0.6rem;
  }

  /* A name below its number reads as "1 Wins", so these names stand above. */
  .counts > div {
    flex-direction: column;
    justify-content: space-between;
  }

  .long {
    flex-wrap: wrap;
    row-gap: 0.2rem;
  }

  .long dd {
    font-size: 1.05rem;
  }

  .last {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem 0.6rem;
  }

  ol {
    display: flex;
    gap: 0.65rem;
  }

  li {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 2.3rem;
    height: 2.3rem;
    padding-inline: 0.3rem;
    border: 1px solid var(--outline);
    border-radius: 0.45rem;
    background: var(--tile);
    color: var(--on-tile);
    box-shadow: 0 0.18rem 0 var(--tile-edge);
    font-size: 1.15rem;
    font-weight: 800;
  }

  .mark {
    position: absolute;
    inset: -0.4rem -0.4rem auto auto;
    font-size: 0.68rem;
  }

  @container (width >= 40rem) {
    section {
      grid-template-columns: auto minmax(0, 1fr) auto;
      column-gap: 2rem;
      padding-inline: 1.4rem 1.8rem;
    }

    .ring {
      grid-row: auto;
    }

    .counts {
      justify-content: space-evenly;
    }

    .counts dd {
      font-size: 2.1rem;
    }

    .last {
      flex-direction: column-reverse;
      align-items: start;
      gap: 0.5rem;
    }
  }
</style>
