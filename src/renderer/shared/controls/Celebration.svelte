<script lang="ts" module>
  /** A result can be looked at again, but is cheered once. */
  const cheered: string[] = []
</script>

<script lang="ts">
  import PartyPopper from 'lucide-static/icons/party-popper.svg'
  import { onMount, untrack } from 'svelte'
  import { COLOURS } from '../../../core/game/rules'
  import Peg from '../board/Peg.svelte'
  import { useServices } from '../services'
  import { SOUNDS } from '../sounds/notes'

  interface Props {
    /** Tells this occasion from others. */
    id?: string
    /** Without one, the card around it says what there is to cheer. */
    text?: string
  }

  const { id, text }: Props = $props()
  const isNew = untrack(() => id === undefined || !cheered.includes(id))
  const { speech } = useServices()
  const PEGS = 28

  onMount(() => {
    if (isNew) speech.playSound(SOUNDS.fanfare, true)
    if (isNew && id) cheered.push(id)
  })
</script>

{#if text}<p><PartyPopper />{text}</p>{/if}
<!-- Pegs rain over the window once. Without motion they stay above it, unseen. -->
<div aria-hidden="true">
  {#each { length: isNew ? PEGS : 0 }, index}
    <span style:left="{((index * 11) % PEGS) * (100 / PEGS)}%" style:--index={index}>
      <Peg symbol={COLOURS.charAt(index % 6)} />
    </span>
  {/each}
</div>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--gold-edge);
    border-radius: 0.6rem;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 750;
    line-height: 1.2;
  }

  div {
    position: fixed;
    inset: 0;
    z-index: 5;
    overflow: hidden;
    pointer-events: none;
  }

  span {
    position: absolute;
    bottom: 100%;
    width: 1.5rem;
    height: 1.5rem;
    margin-bottom: 0.5rem;
    animation: fall 1100ms calc(200ms + var(--index) * 22ms) ease-in;
  }

  @keyframes fall {
    to {
      translate: 0 calc(100vh + 2rem);
      rotate: 300deg;
    }
  }
</style>
