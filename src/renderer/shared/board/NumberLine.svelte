<script lang="ts">
  import { openRange } from '../../../core/game/deductions'
  import type { Row } from '../../../core/game/round'
  import { useTranslator } from '../translator'

  const { rows, max }: { rows: readonly Row[]; max: number } = $props()
  const t = useTranslator()
  const open = $derived(openRange(rows, max))

  function percent(count: number): string {
    return `${(count / max) * 100}%`
  }
</script>

<div class="inset">
  <div class="line" aria-hidden="true">
    <span class="open" style:left={percent(open.from - 1)} style:right={percent(max - open.to)}
    ></span>
    {#each rows as { guess }, index (index)}
      <span class="tick" style:left={percent(Number(guess) - 0.5)}></span>
    {/each}
  </div>
  <p>
    <span aria-hidden="true">1</span>
    <b>{t('board.range', open)}</b>
    <span aria-hidden="true">{max}</span>
  </p>
</div>

<style>
  .inset {
    padding-bottom: 0.3rem;
  }

  .line {
    position: relative;
    height: 0.6rem;
    border: 1px solid var(--outline);
    border-radius: 0.3rem;
    background: rgb(255 255 255 / 0.18);
  }

  .open,
  .tick {
    position: absolute;
    forced-color-adjust: none;
  }

  .open {
    inset-block: 0;
    min-width: 0.35rem;
    border-radius: inherit;
    background: var(--gold);
    transition:
      left 200ms,
      right 200ms;
  }

  .tick {
    inset-block: -0.2rem;
    width: 0.1rem;
    background: var(--on-felt);
  }

  p {
    display: flex;
    justify-content: space-between;
    margin-top: 0.25rem;
    font-size: 0.92rem;
  }
</style>
