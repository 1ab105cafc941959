<script lang="ts">
  import X from 'lucide-static/icons/x.svg'
  import { tick } from 'svelte'
  import { byLength, type OwnList } from '../../../core/words/own-list'
  import { useApp } from '../feature'

  /** Of each length. Typing narrows a longer list down. */
  const MAX_SHOWN = 120

  interface Props extends Pick<OwnList, 'words' | 'details'> {
    onremove: (word: string) => Promise<void>
  }

  const { words, details, onremove }: Props = $props()
  const { t } = useApp()
  const groups = $derived(
    byLength(words).map((group) => ({ ...group, shown: group.words.slice(0, MAX_SHOWN) })),
  )
  let area: HTMLElement
  let visited = $state('')

  const shown = $derived(groups.flatMap((group) => group.shown))
  const tabStop = $derived(shown.includes(visited) ? visited : shown[0])

  function focusAt(index: number): void {
    area.querySelectorAll('button')[Math.max(0, Math.min(shown.length - 1, index))]?.focus()
  }

  /** The words are one Tab stop, and the arrow keys move among them. */
  function move(event: KeyboardEvent): void {
    const step = {
      ArrowLeft: -1,
      ArrowUp: -1,
      ArrowRight: 1,
      ArrowDown: 1,
      Home: -Infinity,
      End: Infinity,
    }[event.key]
    if (step === undefined) return
    event.preventDefault()
    focusAt(shown.indexOf(visited) + step)
  }

  async function remove(word: string): Promise<void> {
    const index = shown.indexOf(word)
    await onremove(word)
    await tick()
    focusAt(index)
  }
</script>

<div
  bind:this={area}
  class="stack"
  role="toolbar"
  aria-label={t('lists.words')}
  tabindex="-1"
  onkeydown={move}
>
  {#each groups as group (group.length)}
    <div class="line">
      <h3>{t('lists.ofLength', { length: group.length, count: group.words.length })}</h3>
      {#each group.shown as word (word)}
        <button
          aria-label={t('lists.removeWord', { word })}
          title={details?.[word]?.meaning}
          tabindex={word === tabStop ? 0 : -1}
          onfocus={() => (visited = word)}
          onclick={() => remove(word)}
        >
          {details?.[word]?.written ?? word}
          {#if details?.[word]?.meaning}<bdi class="note">{details[word].meaning}</bdi>{/if}
          <X />
        </button>
      {/each}
      {#if group.words.length > MAX_SHOWN}
        <p class="note">{t('lists.moreWords', { count: group.words.length - MAX_SHOWN })}</p>
      {/if}
    </div>
  {/each}
</div>

<style>
  .line {
    gap: 0.3rem;
  }

  h3 {
    width: 100%;
    font-size: 1rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.25rem 0.35rem 0.25rem 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.5rem;
    background: var(--raised);
    font-weight: 700;
  }

  bdi {
    max-width: 9rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button :global(svg) {
    flex: none;
    color: var(--text-soft);
    font-size: 0.8rem;
  }

  button:hover {
    border-color: var(--danger);
    color: var(--danger);
  }
</style>
