<script lang="ts">
  import { clueFor, type Rules } from '../../../core/game/rules'
  import { explainRow } from '../../../core/wording/explain'
  import { codeName, rowName } from '../../../core/wording/names'
  import RowView from '../../shared/board/RowView.svelte'
  import Tray from '../../shared/board/Tray.svelte'
  import { useApp } from '../feature'

  const { like }: { like: Rules } = $props()
  const { t } = useApp()

  /** The secret and the guesses, as places in the game's symbols. -1 is one that the secret lacks. */
  const SECRET = [0, 1, 2, 3, 4, 5]
  const MIXED = [0, -1, 1, 3, 5, 2]
  const REPEATING = [0, 0, 1, 1, 2, 2]
  const DIFFERENT = [4, 2, 5, 1]

  const rules = $derived(
    like.kind === 'pins' && like.symbols === 'letters' ? { ...like, length: 4 } : like,
  )
  const [secret = '', ...guesses] = $derived.by(() => {
    if (rules.kind === 'range') return ['37', '25', '40']
    if (rules.symbols === 'letters') return t('help.exampleWords').split(' ')
    const { alphabet, length, guessRepeats } = rules
    const symbols = alphabet.replace(/^0(.*)/, '$10')
    return [SECRET, MIXED, guessRepeats ? REPEATING : DIFFERENT].map((places) =>
      places
        .slice(0, length)
        .map((place) => symbols[(place < 0 ? length : place) % symbols.length])
        .join(''),
    )
  })
</script>

<p>{t('help.exampleSecret', { secret: codeName(t, rules, secret) })}</p>
{#each guesses as guess, index (index)}
  {const clue = $derived(clueFor(rules, secret, guess))}
  {const name = $derived(rowName(t, rules, { guess, clue }, index))}
  <figure>
    <div role="img" aria-label={name}>
      <Tray {rules}>
        <RowView {rules} number={index + 1} code={guess} {clue} />
      </Tray>
    </div>
    {#if rules.kind === 'pins'}
      <figcaption class="note">{explainRow(t, rules, secret, guess)}</figcaption>
    {/if}
  </figure>
{/each}

<style>
  figure {
    display: grid;
    gap: 0.7rem;
  }

  div {
    max-width: 22rem;
  }
</style>
