<script lang="ts">
  import type { Code, Pin } from '../../../core/game/clue'
  import type { Rules } from '../../../core/game/rules'
  import { secretLineOf } from '../../../core/wording/figures'
  import { useTranslator } from '../translator'
  import { fieldsOf } from './fit'
  import RowView from './RowView.svelte'

  interface Props {
    rules: Rules
    /** Given only once the round is over. */
    secret?: Code
    /** It was found, so its tiles jump for joy. */
    found: boolean
    earned?: readonly (Pin | undefined)[]
  }

  const { rules, secret, found, earned }: Props = $props()
  const t = useTranslator()
  const name = $derived(secret ? secretLineOf(t, rules, secret) : t('board.covered'))
</script>

<div class={['secret', { open: secret, found }]} role="img" aria-label={name}>
  <RowView {rules} code={secret} {earned}><span></span></RowView>
  <div class="board-row lid">
    <span></span>
    <span class={['cover', rules.kind]}>
      {#each { length: fieldsOf(rules) }}<span></span>{/each}
    </span>
  </div>
</div>

<style>
  .secret {
    position: relative;
    flex: none;
    margin: 0 0 0.25rem;
    padding: 0 0 0.4rem;
    box-shadow: 0 0.1rem 0 var(--hollow);
  }

  .lid {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .cover {
    display: flex;
    justify-content: center;
    border-radius: 0.6rem;
    outline: 2px solid var(--outline);
    background: linear-gradient(#a5372c, #7e231b);
    color: #ffe3a3;
    box-shadow:
      inset 0 0.1rem 0 rgb(255 255 255 / 0.25),
      0 0.18rem 0 #4f130e,
      0 0.3rem 0.4rem rgb(0 0 0 / 0.3);
    transform-origin: top;
  }

  .range {
    width: calc(var(--place) * 3);
  }

  .range span {
    flex: 0 1 calc(var(--place) * 0.7);
  }

  .cover span {
    width: calc(var(--place) * var(--pitch));
    font-size: calc(var(--size) * 0.55);
    font-weight: 800;
    line-height: calc(var(--size) * var(--pitch));
    text-align: center;
  }

  .cover span::before {
    content: '?';
  }

  .open .cover {
    visibility: hidden;
    transform: perspective(20rem) rotateX(88deg);
    transition: all 380ms ease-in;
  }

  .found :global(.tile) {
    animation: jump 420ms calc(350ms + var(--field-index, 0) * 70ms) ease-out;
  }

  @keyframes jump {
    40% {
      translate: 0 -0.45rem;
      scale: 1.08;
    }
  }
</style>
