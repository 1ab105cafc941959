<script lang="ts">
  import Figure from '../../shared/controls/Figure.svelte'

  interface Props {
    /** `Seconds left: 42` */
    text: string
    /** In milliseconds, as is `total`. */
    left: number
    total: number
  }

  const { text, left, total }: Props = $props()
  const HURRY_MS = 10_000
</script>

<p
  class={['inset', { hurry: left <= HURRY_MS }]}
  style:--left={Math.ceil(left / 1000) / (total / 1000)}
>
  <Figure {text} />
</p>

<style>
  p.inset {
    position: relative;
    justify-content: center;
    width: 100%;
    overflow: hidden;
  }

  p :global(span) {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    padding-bottom: 0.3rem;
  }

  p :global(span > b) {
    min-width: 2ch;
    font-size: 2.6rem;
    line-height: 1.1;
    text-align: center;
  }

  /* The time that is left, as a bar that runs out. */
  p::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    border-bottom: 0.35rem solid var(--gold);
    scale: var(--left) 1;
    transform-origin: left;
  }

  p.hurry {
    background: var(--gold);
    color: var(--on-gold);
  }

  .hurry::after {
    border-color: var(--on-gold);
  }

  @container style(--layout: wide) {
    p :global(span) {
      flex-direction: column;
      align-items: center;
      gap: 0;
      text-align: center;
    }

    p :global(span > b) {
      font-size: 4.6rem;
    }
  }
</style>
