<script lang="ts">
  import { onDestroy } from 'svelte'
  import { rowsOf, statusOf, type Round, type Row } from '../../../core/game/round'
  import { clueFor } from '../../../core/game/rules'
  import { rulesOf } from '../../../core/game/setup'
  import type { RowReview } from '../../../core/solver/review'
  import { codeName, gameName } from '../../../core/text/names'
  import PlayedRow from '../../shared/board/PlayedRow.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import Figure from '../../shared/controls/Figure.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { Solver } from '../../shared/solver/solver'
  import { useApp } from '../feature'
  import ReviewChart from './ReviewChart.svelte'
  import ReviewTable from './ReviewTable.svelte'

  const { round, close }: DialogProps & { round: Round } = $props()
  const app = useApp()
  const { speech, t, tell } = app
  const rules = $derived(rulesOf(round.setup))
  const rows = $derived(rowsOf(round))
  const solver = new Solver()
  let open = true
  let fault: string | undefined = $state()
  let reviews: RowReview[] = $state.raw([])
  let computer: { row: Row; left: number }[] = $state.raw([])

  const start = $derived(reviews[0]?.before.count ?? 0)
  const figures = $derived([
    t(statusOf(round).outcome === 'won' ? 'review.youNeeded' : 'review.youTried', {
      n: rows.length,
    }),
    ...(computer.length > 0 ? [t('review.computerNeeds', { n: computer.length })] : []),
    ...(['skill', 'luck'] as const).flatMap((kind) => {
      const shares = reviews.flatMap((review) => review[kind] ?? [])
      const share = shares.reduce((sum, one) => sum + one, 0) / shares.length
      return shares.length > 0 ? t(`review.${kind}Figure`, { share }) : []
    }),
  ])

  async function work(): Promise<void> {
    const known = await app.words.known(round.setup)
    if (!open) return
    const { words } = known
    fault = known.fault && tell(known.fault)
    reviews = await solver.ask('review', { rules, rows, words })
    const { secret } = round
    const guesses = await solver.ask('play', { rules, secret, words })
    const played = guesses.map((guess) => ({ guess, clue: clueFor(rules, secret, guess) }))
    const counts = await solver.ask('counts', { rules, rows: played, words })
    computer = played.map((row, index) => ({ row, left: counts[index]! }))
    speech.say(figures.join('. '))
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
  <div class="overview">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (lets keys scroll the dialog) -->
    <div class="figures" role="group" tabindex="0" aria-label={t('review.figures')}>
      {#each figures as text (text)}<p class="card"><Figure {text} /></p>{/each}
      {#if computer.length === 0}<p class="card note">{t('coach.thinking')}</p>{/if}
    </div>
    {#if start > 0}
      <ReviewChart
        player={[start, ...reviews.map(({ after }) => after.count)]}
        computer={[start, ...computer.map(({ left }) => left)]}
      />
    {/if}
  </div>

  {#if reviews.length > 0}
    <h3>{t('review.rows')}</h3>
    <ReviewTable {rules} {rows} {reviews} />
    <p class="note">{t('review.explained')}</p>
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
  .overview,
  .figures {
    display: grid;
    gap: 0.5rem;
  }

  .figures {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    border-radius: 0.85rem;
  }

  .card {
    display: grid;
    align-items: center;
    padding: 0.5rem 0.7rem;
  }

  .card :global(b) {
    display: block;
    font-size: 1.4rem;
    line-height: 1.1;
  }

  .computer {
    max-width: 28rem;
  }

  .computer th {
    position: relative;
  }

  @container (min-width: 44rem) {
    .overview {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr);
    }

    .card {
      text-align: center;
    }

    .card :global(b) {
      font-size: 2.4rem;
    }
  }
</style>
