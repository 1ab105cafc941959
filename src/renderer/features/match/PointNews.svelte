<script lang="ts">
  import { isIn, type Play } from '../../../core/game/play'
  import { useApp } from '../feature'
  import type { MatchRecords } from './records.svelte'
  import { newsOf, scoreLine } from './wording'

  const { play, records }: { play: Play; records: MatchRecords } = $props()
  const { session } = useApp()
</script>

{#if isIn(play, 'match')}
  <!-- The headline has the match's winner. -->
  <p>{play.stopped ? scoreLine(session, play) : newsOf(session, play)[0]}</p>
  {#if records.latest?.seriesId === play.seriesId}<p class="note">{records.latest.text}</p>{/if}
{/if}

<style>
  p:not(.note) {
    padding: 0.3rem 0.6rem;
    border-radius: 0.6rem;
    background: var(--sunken);
    font-weight: 650;
    line-height: 1.25;
    text-wrap: balance;
  }
</style>
