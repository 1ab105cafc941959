<script lang="ts">
  import type { Play } from '../../../core/game/play'
  import { resultsOf } from '../../../core/game/series'
  import { duelScore } from '../../../core/share/duel'
  import { nameOf, scoreLine } from './duel'

  const { play }: { play: Play } = $props()
  const points = $derived(duelScore(resultsOf(play)))
</script>

<p class="inset" role="img" aria-label={scoreLine(play)}>
  <bdi>{nameOf(play.duel?.[0])}</bdi>
  <b>{points[0]} : {points[1]}</b>
  <bdi>{nameOf(play.duel?.[1])}</bdi>
</p>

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
