<script lang="ts">
  import Crown from 'lucide-static/icons/crown.svg'
  import { onMount } from 'svelte'
  import { betterOf } from '../../../core/game/match'
  import type { SharedResult } from '../../../core/game/mode'
  import type { Play } from '../../../core/game/play'
  import { sharedResultOf } from '../../../core/share/sender'
  import { playerName } from '../../../core/wording/names'
  import { resultText } from '../../../core/wording/results'
  import { useApp } from '../feature'

  const { play, name, theirs }: { play: Play; name: string; theirs: SharedResult } = $props()
  const { session, speech, t } = useApp()
  let sides = $state.raw<{ name: string; text: string; leads: boolean }[]>([])
  let verdict = $state('')

  onMount(() => void speech.sayWhenKnown(Promise.resolve(compare())))

  function compare(): string[] {
    const mine = sharedResultOf(play.round)
    const better = betterOf(mine, theirs)
    const { setup } = play.round
    sides = [
      { name: playerName(t, session.player), text: resultText(t, mine, setup) },
      { name, text: resultText(t, theirs, setup) },
    ].map((side, index) => ({ ...side, leads: index === better }))
    verdict = t(better === null ? 'share.versus.draw' : `share.versus.${better}`, { name })
    const said = sides.map(({ name, text }) => t('share.versus.side', { name, result: text }))
    return [...said, verdict]
  }
</script>

<dl>
  {#each sides as side, index (index)}
    <div class={{ leads: side.leads }}>
      <dt>
        {#if side.leads}<Crown />{/if}<bdi>{side.name}</bdi>
      </dt>
      <dd>{side.text}</dd>
    </div>
  {/each}
</dl>
<!-- To the eye, the crown says it. -->
<p class={sides.some(({ leads }) => leads) ? 'unseen' : 'note'}>{verdict}</p>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.35rem;
    margin: 0;
    line-height: 1.2;
  }

  div {
    min-width: 0;
    padding: 0.3rem 0.55rem;
    border-radius: 0.6rem;
    background: var(--sunken);
  }

  .leads {
    background: var(--gold);
    color: var(--on-gold);
  }

  dt {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    font-weight: 700;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }

  dd {
    margin: 0;
    font-size: 0.9rem;
  }
</style>
