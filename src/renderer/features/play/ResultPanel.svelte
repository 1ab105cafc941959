<script lang="ts">
  import ChartLine from 'lucide-static/icons/chart-line.svg'
  import ChevronDown from 'lucide-static/icons/chevron-down.svg'
  import Copy from 'lucide-static/icons/copy.svg'
  import Send from 'lucide-static/icons/send.svg'
  import Trophy from 'lucide-static/icons/trophy.svg'
  import { labelOf } from '../../../core/commands'
  import { gameOf } from '../../../core/game/games'
  import { missesPoint } from '../../../core/game/match'
  import { onwardOf, rowOf, settledBy, standingOfPlay } from '../../../core/game/modes'
  import type { Play } from '../../../core/game/play'
  import { statusOf } from '../../../core/game/round'
  import { rulesOf } from '../../../core/game/setup'
  import { headlineOf, resultFigures, secretLineOf } from '../../../core/wording/figures'
  import { playerName, setupTitle } from '../../../core/wording/names'
  import { Bests } from '../../shared/bests.svelte'
  import Celebration from '../../shared/controls/Celebration.svelte'
  import Figure from '../../shared/controls/Figure.svelte'
  import { keepFocus, moveAlong } from '../../shared/focus'
  import { useApp } from '../feature'
  import Place from '../Place.svelte'
  import RecordNews from './RecordNews.svelte'

  const { play }: { play: Play } = $props()
  const app = useApp()
  const { commands, game, session, t, table } = app

  const EXTRAS = [
    ['review', ChartLine],
    ['copyResult', Copy],
    ['challenge', Send],
  ] as const

  const player = $derived(table.playerOf(play))
  const bests = $derived(new Bests(app, player.id))
  const status = $derived(statusOf(play.round))
  const matchWinner = $derived(
    session.players.find(({ id }) => id === settledBy(play)?.match?.winner),
  )
  const isTriumph = $derived(!!matchWinner || standingOfPlay(play).completed)
  const won = $derived(isTriumph || (status.outcome === 'won' && !missesPoint(play)))
  const headline = $derived(
    matchWinner ? t('ending.match', { name: playerName(t, matchWinner) }) : headlineOf(t, play),
  )
  const tally = $derived(game.tally.after(play))

  const { lead, rest } = $derived(resultFigures(t, play))
  /** A campaign's levels differ, and it has a total of its own. */
  const total = $derived(
    tally && !gameOf(play.setup.game).levels
      ? [t('figure.guessesInGames', { games: tally.games, n: tally.guesses })]
      : [],
  )
  /** The total goes with a score, and after one game it only repeats the guesses. */
  const totalLeads = $derived(status.score !== null && (tally?.games ?? 0) > 1)
  /** Where par has no line of its own, it stands among the figures. */
  const par = $derived(!rowOf(play.mode).againstPar && app.pars.inPlay(play))
  const best = $derived(bests.line(play.setup))
  let opened = $state(false)
  const onward = $derived(onwardOf(play))
</script>

<!-- A screen reader would say "middle dot". -->
{#snippet dot()}<span aria-hidden="true">&nbsp;·&nbsp;</span>{/snippet}

{#snippet list(figures: string[])}
  <ul>
    {#each figures as text, index (index)}<li><Figure {text} /></li>{/each}
  </ul>
{/snippet}

<section class={['card', { won, triumph: isTriumph }]} aria-labelledby="result-title">
  <!-- Named by its headline, the region would have that said twice as the focus comes in. -->
  <span id="result-title" hidden>{t('result.title')}</span>
  <div class="top">
    {#if won}<span class="trophy"><Trophy /></span>{/if}
    <h2>{headline}</h2>
    <p>{secretLineOf(t, rulesOf(play.round.setup), play.round.secret)}</p>
  </div>
  {#key play.roundId}
    {#if isTriumph}<Celebration id={play.seriesId} />{/if}
    <RecordNews {play} />
  {/key}
  <div class="figures">
    {@render list([
      ...lead,
      ...(totalLeads ? total : []),
      ...(par ? [t('par.name', { par })] : []),
    ])}
    <button
      class="more"
      aria-expanded={opened}
      aria-controls="result-details"
      onmousedown={keepFocus}
      onclick={() => (opened = !opened)}
    >
      {t('result.details')}<ChevronDown />
    </button>
  </div>
  <div id="result-details" hidden={!opened}>
    <p class="note">
      <bdi>{playerName(t, player)}</bdi>{@render dot()}{setupTitle(
        t,
        play.setup,
      )}{#if tally}{@render dot()}{t('result.nth', { n: tally.games })}{/if}
    </p>
    {@render list([...rest, ...(totalLeads ? [] : total), ...(best ? [best] : [])])}
    {#if won && status.hinted}<p class="note">{t('result.hinted')}</p>{/if}
  </div>
  <Place name="result" given={{ play }} />
  <!-- In a toolbar a screen reader leaves Up to the game, which walks the rows with it. -->
  <div
    class="line"
    role="toolbar"
    tabindex="-1"
    aria-label={t('result.next')}
    onkeydown={moveAlong}
  >
    <button class="button primary" data-home onclick={game.goOn}>{t(`result.${onward}`)}</button>
    {#if onward === 'retry'}
      <button class="button" onclick={() => game.stopSeries()}>{t('result.quit')}</button>
    {/if}
    {#each EXTRAS as [id, Icon] (id)}
      <button
        class={id === 'review' && onward !== 'retry' ? 'button' : 'icon-button'}
        aria-label={t(labelOf(id))}
        {...commands.tooltip(id)}
        disabled={!commands.isEnabled(id)}
        onmousedown={keepFocus}
        onclick={() => commands.run(id)}
      >
        <Icon />{#if id === 'review' && onward !== 'retry'}{t('command.review')}{/if}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    --focus: var(--focus-on-paper);
    display: grid;
    gap: 0.35rem;
    padding: 0.7rem 0.9rem 0.8rem;
    border-radius: 1.1rem;
    background: var(--surface);
    box-shadow: 0 0.15rem 0.35rem rgb(0 0 0 / 0.35);
    overflow-wrap: anywhere;
    animation: rise 180ms ease-out;
  }

  .won {
    box-shadow: 0 0 0 0.18rem var(--gold);
  }

  .triumph .top {
    margin: -0.7rem -0.9rem 0.1rem;
    padding: 0.7rem 0.9rem;
    border-radius: 1rem 1rem 0 0;
    background: var(--gold);
    color: var(--on-gold);
  }

  .triumph .trophy {
    background: var(--on-gold);
    color: var(--gold);
    font-size: 1.4rem;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6rem;
  }

  .trophy {
    display: grid;
    padding: 0.4rem;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
    animation: cheer 500ms 150ms ease-out backwards;
  }

  h2 {
    flex: 1 1 auto;
    font-size: 1.45rem;
  }

  .top p {
    font-weight: 700;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  .figures {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    font-size: 0.92rem;
  }

  .more {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.15rem;
    min-height: 1.7rem;
    padding-left: 0.4rem;
    border-radius: 0.5rem;
    color: var(--text-soft);
    font-size: 0.9rem;
  }

  .more:hover {
    background: var(--sunken);
  }

  .more[aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }

  #result-details ul {
    margin-block: 0.2rem;
    font-size: 0.88rem;
  }

  li {
    padding: 0.05rem 0.5rem;
    border-radius: 0.5rem;
    background: var(--sunken);
  }

  /* The way on stays in view where a long result scrolls. */
  .line {
    position: sticky;
    bottom: -0.5rem;
    gap: 0.45rem;
    margin-block: -0.1rem -0.3rem;
    padding-block: 0.3rem;
    background: var(--surface);
  }

  .primary {
    flex: 1 1 auto;
  }

  @keyframes rise {
    from {
      translate: 0 0.5rem;
    }
  }

  @keyframes cheer {
    from {
      scale: 0;
      rotate: -40deg;
    }

    60% {
      scale: 1.25;
      rotate: 10deg;
    }
  }
</style>
