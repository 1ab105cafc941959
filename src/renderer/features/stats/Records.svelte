<script lang="ts">
  import Flag from 'lucide-static/icons/flag.svg'
  import Flame from 'lucide-static/icons/flame.svg'
  import Layers from 'lucide-static/icons/layers.svg'
  import Medal from 'lucide-static/icons/medal.svg'
  import Target from 'lucide-static/icons/target.svg'
  import Trophy from 'lucide-static/icons/trophy.svg'
  import { gameOf } from '../../../core/game/games'
  import { againstPar } from '../../../core/stats/charts'
  import type { Report } from '../../../core/stats/report'
  import { averageText, bestNote, dateText, numberText } from '../../../core/wording/stats'
  import { useApp } from '../feature'

  const { report, par }: { report: Report; par: number | undefined } = $props()
  const { figures } = $derived(report)
  const game = $derived(report.game?.setup)
  const { t } = useApp()

  const kind = $derived(game ? gameOf(game.game).series : 'single')
  const cards = $derived.by(() => {
    const { best, average, streak, series } = figures
    const atPar = par === undefined ? undefined : againstPar(report.wins, figures, par)
    return [
      atPar && {
        Icon: Flag,
        name: t('stats.par', { par: par ?? 0 }),
        value: t('stats.percent', { share: atPar.made / atPar.of }),
        note: t('stats.par.note', atPar),
      },
      best && {
        Icon: Trophy,
        name: t('stats.best'),
        value: t('stats.guessCount', { count: best.guesses }),
        note: bestNote(t, best),
      },
      best && {
        Icon: Target,
        name: t('stats.average'),
        value: averageText(t, average),
        note: t('stats.average.note', { kind }),
      },
      {
        Icon: Flame,
        name: t('stats.streak'),
        value: numberText(t, streak.current),
        note: t('stats.streak.note', { longest: streak.longest }),
      },
      series && {
        Icon: Layers,
        name: t('stats.series', { kind }),
        value: numberText(t, series.begun),
        note:
          series.completed === null ? '' : t('stats.series.completed', { count: series.completed }),
      },
    ].filter((card) => !!card)
  })
</script>

<dl>
  {#each cards as { Icon, name, value, note } (Icon)}
    <div class="card">
      <dt><Icon />{name}</dt>
      <dd class="value">{value}</dd>
      {#if note}<dd class="note">{note}</dd>{/if}
    </div>
  {/each}
  {#if figures.scores.length > 0}
    <div class="card">
      <dt><Medal />{t('stats.scores')}</dt>
      {#each figures.scores as { score, date }, place (place)}
        <dd class="score"><b>{score}</b> <span class="note">{dateText(t, date)}</span></dd>
      {/each}
    </div>
  {/if}
  {#if !figures.best}
    <div class="card wide">
      <dt><Trophy />{t('stats.perGame')}</dt>
      <dd class="note">{game ? t('stats.best.none', { kind }) : t('stats.perGame.note')}</dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
    margin: 0;
  }

  .card {
    flex: 1 1 9.5rem;
    padding: 0.6rem 0.8rem;
  }

  .wide {
    flex-grow: 4;
  }

  dt {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    font-size: 0.9rem;
    font-weight: 650;
    /* A name on two lines would push its figure below its neighbour's. */
    white-space: nowrap;
  }

  dt :global(svg) {
    color: var(--accent);
  }

  dd {
    margin: 0;
  }

  .value {
    font-size: 1.55rem;
    font-weight: 800;
  }

  .note {
    font-size: 0.82rem;
  }

  .score {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.4rem;
    max-width: 11rem;
    line-height: 1.2;
  }
</style>
