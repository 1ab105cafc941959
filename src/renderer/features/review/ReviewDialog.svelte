<script lang="ts">
  import RotateCcw from 'lucide-static/icons/rotate-ccw.svg'
  import { onDestroy } from 'svelte'
  import { rowsOf, statusOf, type Round, type Row } from '../../../core/game/round'
  import { clueFor } from '../../../core/game/rules'
  import { rulesOfRound } from '../../../core/game/slips'
  import { LESSON_OF, type Technique } from '../../../core/game/techniques'
  import type { Review } from '../../../core/solver/review'
  import { codeName, gameName } from '../../../core/wording/names'
  import PlayedRow from '../../shared/board/PlayedRow.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import Figure from '../../shared/controls/Figure.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { Solver } from '../../shared/solver/solver'
  import { useApp } from '../feature'
  import ReviewChart from './ReviewChart.svelte'
  import ReviewTable from './ReviewTable.svelte'
  import { tryAgain } from './second-try'
  import { takeawayText } from './wording'

  const { round, close }: DialogProps & { round: Round } = $props()
  const app = useApp()
  const { speech, t, tell } = app
  const rules = $derived(rulesOfRound(round))
  const played = $derived({ rules, rows: rowsOf(round) })
  const solver = new Solver()
  let open = true
  let fault: string | undefined = $state()
  let review: Review | undefined = $state.raw()
  let computer: { row: Row; left: number }[] = $state.raw([])

  const hints = $derived(round.moves.filter(({ type }) => type === 'hint').length)
  const takeaway = $derived(review && takeawayText(t, { ...played, hints }, review))
  const start = $derived(review?.rows[0]?.before.count ?? 0)
  const figures = $derived.by(() => {
    const { outcome, guesses } = statusOf(round)
    return [
      t(outcome === 'won' ? 'review.youNeeded' : 'review.youTried', { n: guesses }),
      ...(computer.length > 0 ? [t('review.computerNeeds', { n: computer.length })] : []),
      ...(['skill', 'luck'] as const).flatMap((kind) => {
        const share = review?.[kind] ?? null
        return share === null ? [] : t(`review.${kind}Figure`, { share })
      }),
    ]
  })

  async function work(): Promise<void> {
    const known = await app.words.known(round.setup)
    if (!open) return
    const { words } = known
    const { secret, given } = round
    fault = known.fault && tell(known.fault)
    review = await solver.ask('review', { ...played, words, given: given?.length })
    // A puzzle has one answer, so there is no play to compare with.
    if (given) return sayResult(takeaway!)
    const guesses = (await solver.ask('play', { rules, secret, words })) ?? []
    const rows = guesses.map((guess) => ({ guess, clue: clueFor(rules, secret, guess) }))
    const counts = await solver.ask('counts', { rules, rows, words })
    computer = rows.map((row, index) => ({ row, left: counts[index]! }))
    sayResult(`${takeaway} ${figures.join('. ')}`)
  }

  /** The rows came after the dialog had opened, so the built-in voice has not yet told of them. */
  function sayResult(text: string): void {
    speech.say(text)
    if (app.session.settings.speech) speech.speak(t('access.readOn'))
  }

  const ontry = (row: number): void => void tryAgain(app, solver, round, row)

  function onlesson(technique: Technique): void {
    // The props are gone once the dialog has closed.
    const reviewed = round
    const then = (): Promise<void> => app.commands.run('review', reviewed)
    void app.commands.run('lessons', { id: LESSON_OF[technique], back: true, then })
  }

  void work()
  onDestroy(() => {
    open = false
    solver.stop()
  })
</script>

<Dialog
  title={t('command.review')}
  description={t('review.about', {
    game: gameName(t, round.setup.game),
    secret: codeName(t, rules, round.secret),
  })}
  size="large"
  {close}
>
  <Fault text={fault} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (lets keys scroll the dialog) -->
  <div class="takeaway card" role="group" tabindex="0" aria-label={t('review.takeaway')}>
    <p>{takeaway ?? t('coach.thinking')}</p>
    {#if review?.lesson}
      {const { index } = $derived(review.lesson)}
      <button class="button primary" onclick={() => ontry(index)}>
        <RotateCcw />{t('review.tryFrom', { row: index + 1 })}
      </button>
    {/if}
  </div>

  {#if review && !round.given}
    <div class="overview">
      <div class="figures" role="group" aria-label={t('review.figures')}>
        {#each figures as text (text)}<p class="card"><Figure {text} /></p>{/each}
      </div>
      {#if start > 0}
        <ReviewChart
          player={[start, ...review.rows.map(({ after }) => after.count)]}
          computer={[start, ...computer.map(({ left }) => left)]}
        />
      {/if}
    </div>
  {/if}

  {#if review?.rows.length}
    <h3>{t('review.rows')}</h3>
    <ReviewTable {played} reviews={review.rows} {ontry} {onlesson} />
    <p class="note">{t('review.explained')} {t('review.secondTryNote')}</p>
  {/if}

  {#if computer.length > 0}
    <h3>{t('review.computerRows')}</h3>
    <table class="table computer" aria-label={t('review.computerRows')}>
      <thead>
        <tr><th scope="col">{t('review.guess')}</th><th scope="col">{t('review.after')}</th></tr>
      </thead>
      <tbody>
        {#each computer as { row, left }, index (index)}
          <tr>
            <th scope="row"><PlayedRow {rules} {row} {index} /></th>
            <td>{left || t('review.noWord')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Dialog>

<style>
  .takeaway {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
  }

  .takeaway p {
    flex: 1 1 20rem;
    font-size: 1.15rem;
    font-weight: 650;
    line-height: 1.25;
  }

  .overview,
  .figures {
    display: grid;
    gap: 0.5rem;
  }

  .figures {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .figures .card {
    display: grid;
    align-items: center;
    padding: 0.5rem 0.7rem;
  }

  .figures :global(b) {
    display: block;
    font-size: 1.4rem;
    line-height: 1.1;
  }

  .computer {
    max-width: 32rem;
  }

  .computer th {
    position: relative;
  }

  @container (min-width: 44rem) {
    .overview {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr);
    }

    .figures .card {
      text-align: center;
    }

    .figures :global(b) {
      font-size: 2.4rem;
    }
  }
</style>
