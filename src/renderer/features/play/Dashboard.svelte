<script lang="ts">
  import Heart from 'lucide-static/icons/heart.svg'
  import User from 'lucide-static/icons/user.svg'
  import type { Play } from '../../../core/game/play'
  import { statusOf } from '../../../core/game/round'
  import { timeLeft } from '../../../core/game/series'
  import { rulesOf } from '../../../core/game/setup'
  import { languageName } from '../../../core/text/languages'
  import { namedFigures } from '../../../core/wording/figures'
  import { playerName, ruleLine } from '../../../core/wording/names'
  import Figure from '../../shared/controls/Figure.svelte'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import Place from '../Place.svelte'
  import Clock from './Clock.svelte'

  const { play }: { play: Play } = $props()
  const { commands, t, table } = useApp()
  const round = $derived(play.round)
  const lives = $derived(statusOf(round).lives)
  const figures = $derived(namedFigures(t, play))
  const clock = $derived.by(() => {
    const text = figures.find(({ name }) => name === 'timeLeft')?.text
    const total = (play.setup.seconds ?? 0) * 1000
    return table.playing && text ? { text, left: timeLeft(play) ?? 0, total } : undefined
  })
  const tags = $derived.by(() => {
    const { language, list } = round.setup
    const foreign = language !== undefined && language !== t.language
    return [
      play.mode.kind === 'daily' && t('board.daily'),
      list !== undefined && play.mode.kind !== 'practice' && t('board.ownList', { list }),
      foreign && t('board.secretLanguage', { language: languageName(language, t.language) }),
    ].filter(Boolean)
  })
</script>

<section aria-labelledby="status-title">
  <h2 id="status-title" class="unseen">{t('figure.title')}</h2>
  {#if clock}<Clock {...clock} />{/if}
  <button
    class="player inset"
    title={t('command.players')}
    onmousedown={keepFocus}
    onclick={() => commands.run('players')}
  >
    <User /><bdi>{playerName(t, table.playerOf(play))}</bdi>
  </button>
  <!-- Once the round is over, the result shows the figures. -->
  {#if table.playing}
    {#each figures.filter(({ name }) => name !== 'timeLeft') as { name, text } (name)}
      <p class="inset">
        <Figure {text} />
        {#if name === 'lives'}
          <span class="hearts">
            {#each { length: rulesOf(round.setup).lives }, life}
              <span class={{ left: life < lives }}><Heart /></span>
            {/each}
          </span>
        {/if}
      </p>
    {/each}
  {/if}
  <Place name="status" given={{ play }} />
  {#each tags as tag, index (index)}<p class="tag inset">{tag}</p>{/each}
  <p class="rule">{ruleLine(t, round.setup)}</p>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem;
    padding-bottom: 0.45rem;
    font-size: 0.88rem;
  }

  section :global(.inset) {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    max-width: 100%;
    min-height: 1.7rem;
    padding: 0 0.6rem;
    overflow-wrap: anywhere;
  }

  section .player {
    max-width: 9rem;
    font-weight: 700;
  }

  .player:hover {
    border-color: var(--on-felt-soft);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }

  .hearts {
    display: flex;
    margin-left: auto;
    color: var(--heart);
    font-size: 0.75em;
  }

  .hearts span {
    display: flex;
  }

  .left > :global(svg) {
    fill: currentColor;
  }

  .tag {
    color: var(--focus-on-felt);
  }

  .rule {
    display: none;
    padding: 0.3rem 0.8rem;
    color: var(--on-felt-soft);
    font-size: 0.92rem;
  }

  @container style(--layout: wide) {
    section {
      flex-flow: column;
      gap: 0.4rem;
      font-size: 1rem;
    }

    section :global(.inset) {
      max-width: 100%;
      padding: 0.45rem 0.8rem;
    }

    section .player {
      max-width: 100%;
    }

    .rule {
      display: block;
    }
  }
</style>
