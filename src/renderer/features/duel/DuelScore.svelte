<script lang="ts">
  import type { Play } from '../../../core/game/play'
  import { resultsOf } from '../../../core/game/series'
  import { duelScore } from '../../../core/game/match'
  import { useApp } from '../feature'
  import { nameOf, scoreLine } from './wording'

  const { play }: { play: Play } = $props()
  const { session, t } = useApp()
  const points = $derived(duelScore(resultsOf(play)))
</script>

{#if play.duel}
  <p class="inset" role="img" aria-label={scoreLine(session, play)}>
    <bdi>{nameOf(session, play.duel[0])}</bdi>
    <b>{points[0]} : {points[1]}</b>
    <bdi>{nameOf(session, play.duel[1])}</bdi>
  </p>
  {#if play.pointsToWin}
    <p class="inset">{t('share.duel.target', { points: play.pointsToWin })}</p>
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
</style>
