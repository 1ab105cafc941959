<script lang="ts">
  import { rowOf } from '../../../core/game/modes'
  import type { Play } from '../../../core/game/play'
  import { rulesOfRound } from '../../../core/game/slips'
  import { afterPaint } from '../../shared/after-paint'
  import { Solver } from '../../shared/solver/solver'
  import { useApp } from '../feature'
  import { praiseText } from './wording'

  const { play }: { play: Play } = $props()
  const { pars, t, words } = useApp()
  const par = $derived(rowOf(play.mode).againstPar && pars.inPlay(play))
  const round = $derived(play.round)
  /** The computer's guesses for this secret, once it has played it. */
  let computer = $state<number>()

  $effect(() => {
    if (!par) return
    const { setup, secret } = round
    const rules = rulesOfRound(round)
    const solver = new Solver()
    let wanted = true
    afterPaint(async () => {
      const known = await words.known(setup)
      if (!wanted) return
      computer = (await solver.ask('play', { rules, secret, words: known.words }))?.length
      solver.stop()
    })
    return () => {
      wanted = false
      computer = undefined
      solver.stop()
    }
  })
</script>

{#if par}
  <p>
    <span>{t('par.name', { par })}</span>
    {#if computer}<span>{t('par.computer', { n: computer })}</span>{/if}
    <b>{praiseText(t, play, par)}</b>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    font-size: 0.92rem;
  }

  span {
    padding: 0.05rem 0.5rem;
    border-radius: 0.5rem;
    background: var(--sunken);
  }

  b {
    margin-inline-start: auto;
  }
</style>
