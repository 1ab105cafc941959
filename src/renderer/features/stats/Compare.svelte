<script lang="ts">
  import Crown from 'lucide-static/icons/crown.svg'
  import type { Figures } from '../../../core/stats/figures'
  import { leadersOf } from '../../../core/stats/leaders'
  import type { Filter, Report } from '../../../core/stats/report'
  import {
    averageText,
    NONE,
    numberText,
    knownPlayerName,
    rateText,
  } from '../../../core/wording/stats'
  import { useApp } from '../feature'

  interface Measure {
    name: string
    of: (figures: Figures) => number | null | undefined
    text?: (figures: Figures) => string
    /** Which end leads. Playing much is no merit. */
    lead?: (...values: number[]) => number
  }

  const { report, filter }: { report: Report; filter: Filter } = $props()
  const { t } = useApp()
  const players = $derived(report.players.filter(({ figures }) => figures.games > 0))

  const longestWord = $derived(
    Math.max(0, ...players.flatMap(({ player }) => player.name.split(/[ -]/)).map((w) => w.length)),
  )

  const measures = $derived<Measure[]>([
    { name: t('stats.games'), of: ({ games }) => games },
    { name: t('stats.wins'), of: ({ wins }) => wins, lead: Math.max },
    {
      name: t('stats.rate'),
      of: ({ wins, games }) => wins / games,
      text: (figures) => rateText(t, figures),
      // Some games cannot be lost.
      lead: report.game ? Math.max : undefined,
    },
    { name: t('stats.guesses'), of: ({ guesses }) => (report.game ? guesses : null) },
    {
      name: t('stats.average'),
      of: ({ average }) => average,
      text: ({ average }) => averageText(t, average),
      lead: Math.min,
    },
    { name: t('stats.best'), of: ({ best }) => best?.guesses, lead: Math.min },
    {
      name: t('stats.score.best'),
      of: ({ scores }) => scores[0]?.score,
      text: ({ scores }) => String(scores[0]?.score ?? NONE),
      lead: Math.max,
    },
    { name: t('stats.streak'), of: ({ streak }) => streak.current, lead: Math.max },
    { name: t('stats.longest'), of: ({ streak }) => streak.longest, lead: Math.max },
  ])

  const rows = $derived(
    measures.flatMap(({ name, of, text, lead }) => {
      const shown = players.map(({ figures }) => ({
        value: of(figures) ?? null,
        text: text?.(figures) ?? numberText(t, of(figures)),
      }))
      const values = shown.flatMap(({ value }) => value ?? [])
      if (values.length === 0) return []
      const leaders = lead ? leadersOf(shown, lead) : []
      const cells = shown.map((figure) => ({
        text: figure.text,
        share: (figure.value ?? 0) / (Math.max(...values) || 1),
        leads: leaders.includes(figure),
      }))
      return { name, cells }
    }),
  )
</script>

<!-- Many players scroll sideways, which a keyboard can do only with the focus here. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card" role="group" aria-label={t('stats.compare')} tabindex="0">
  <table
    class="table"
    style:--players={players.length}
    style:--letters={longestWord}
    aria-label={t('stats.compare')}
  >
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t('stats.compare.figure')}</span></th>
        {#each players as { player } (player.id)}
          <th scope="col" class={{ chosen: player.id === filter.playerId }}>
            {knownPlayerName(t, player)}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, cells } (name)}
        <tr>
          <th scope="row">{name}</th>
          {#each cells as { text, share, leads }, index (index)}
            <td class={{ leads }}>
              <div>
                {text}
                {#if leads}<Crown /><span class="unseen">{t('stats.compare.leads')}</span>{/if}
              </div>
              <i style:width="{100 * share}%"></i>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if !report.game}<p class="note">{t('stats.perGame.note')}</p>{/if}

<style>
  .card {
    position: relative;
    padding: 0.3rem 0.4rem 0.3rem 0;
    overflow-x: auto;
    /* A shadow at the edge shows that more players follow. The first layer covers it at the end. */
    background:
      linear-gradient(to left, var(--raised) 50%, transparent) right / 3rem 100% no-repeat local,
      linear-gradient(to left, var(--line-strong), transparent) right / 0.8rem 100% no-repeat,
      var(--raised);
  }

  /* Bars can be compared only in columns of one width. */
  table {
    min-width: calc(7rem + var(--players) * clamp(5.4rem, var(--letters) * 0.55rem + 1.5rem, 9rem));
    table-layout: fixed;
  }

  .table tr > :first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    width: 7rem;
    padding-inline-start: 0.8rem;
    background: var(--raised);
    font-size: 0.9rem;
    font-weight: 500;
    line-height: 1.15;
  }

  thead th + th {
    line-height: 1.15;
    vertical-align: bottom;
  }

  .chosen {
    color: var(--accent);
  }

  .table tbody tr:last-child > * {
    border-bottom: none;
  }

  td div {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    white-space: nowrap;
  }

  .leads {
    font-weight: 800;
  }

  .leads :global(svg) {
    fill: var(--gold);
    font-size: 0.8em;
  }

  i {
    display: block;
    height: 0.35rem;
    margin-block: 0.1rem;
    border-radius: 0.2rem;
    background: var(--accent);
  }

  .leads i {
    background: var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold-edge);
  }
</style>
