<script lang="ts">
  import { explainPins } from '../../../core/game/clue'
  import { clueFor, type Rules } from '../../../core/game/rules'
  import { explainRow } from '../../../core/wording/explain'
  import { codeName, rowName } from '../../../core/wording/names'
  import RowView from '../../shared/board/RowView.svelte'
  import Tray from '../../shared/board/Tray.svelte'
  import { useApp } from '../feature'

  const { like }: { like: Rules } = $props()
  const { t } = useApp()

  const rules = $derived(like.kind === 'pins' ? { ...like, length: 4 } : like)
  /** The secret, then the guesses. The last guess repeats a symbol where the game allows that. */
  const [secret = '', ...guesses] = $derived.by(() => {
    if (rules.kind === 'range') return ['37', '25', '40']
    if (rules.symbols === 'letters') return t('help.exampleWords').split(' ')
    return ['1234', '1524', rules.guessRepeats ? '1122' : '5362']
  })
</script>

<p>{t('help.exampleSecret', { secret: codeName(t, rules, secret) })}</p>
{#each guesses as guess, index (index)}
  {const clue = $derived(clueFor(rules, secret, guess))}
  {const name = $derived(rowName(t, rules, { guess, clue }, index))}
  <figure>
    <div role="img" aria-label={name}>
      <Tray {rules}>
        <RowView
          {rules}
          number={index + 1}
          code={guess}
          {clue}
          earned={explainPins(secret, guess).map((earned) => earned?.pin)}
        />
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
