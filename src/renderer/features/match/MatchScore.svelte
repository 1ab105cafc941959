<script lang="ts">
  import { matchScore } from '../../../core/game/match'
  import { isIn, type Play } from '../../../core/game/play'
  import { resultsOf } from '../../../core/game/series'
  import { useApp } from '../feature'
  import { nameOf, scoreLine } from './wording'

  const { play }: { play: Play } = $props()
  const { session, t } = useApp()
  const points = $derived(matchScore(resultsOf(play)))
</script>

{#if isIn(play, 'match')}
  <p class="inset score" role="img" aria-label={scoreLine(session, play)}>
    <bdi>{nameOf(session, play.mode.players[0])}</bdi>
    <b>{points[0]}</b>
    <span>:</span>
    <b>{points[1]}</b>
    <bdi>{nameOf(session, play.mode.players[1])}</bdi>
  </p>
  {#if play.mode.pointsToWin}
    <p class="inset">{t('match.target', { points: play.mode.pointsToWin })}</p>
  {/if}
{/if}

<style>
  p {
    justify-content: center;
  }

  bdi {
    max-width: 6rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }

  b {
    flex: none;
    padding: 0 0.45rem;
    border-radius: 0.4rem;
    background: var(--gold);
    color: var(--on-gold);
  }

  /* Beside the board two names do not fit on one line. */
  @container style(--layout: wide) {
    p.inset.score {
      display: grid;
      grid-auto-flow: dense;
      grid-template-columns: minmax(0, 1fr) auto;
    }

    bdi {
      grid-column: 1;
      max-width: none;
    }

    b {
      grid-column: 2;
      text-align: center;
    }

    span {
      display: none;
    }
  }
</style>
