<script lang="ts">
  import X from 'lucide-static/icons/x.svg'
  import { tick } from 'svelte'
  import { partName, type ListEntry } from '../../../core/words/entry'
  import { useApp } from '../feature'

  /** Typing narrows a longer list down. */
  const MAX_SHOWN = 400

  interface Props {
    entries: ListEntry[]
    language: string
    onremove: (entry: ListEntry) => Promise<void>
  }

  const { entries, language, onremove }: Props = $props()
  const { t } = useApp()
  const parts = $derived([...Map.groupBy(entries.slice(0, MAX_SHOWN), ({ part }) => part)])
  /** Null once the dialog has closed, which may be before a word's removal is through. */
  let area: HTMLElement | null
  let visited = $state('')

  const shown = $derived(parts.flatMap(([, some]) => some.map(({ written }) => written)))
  const tabStop = $derived(shown.includes(visited) ? visited : shown[0])

  function focusAt(index: number): void {
    area?.querySelectorAll('button')[Math.max(0, Math.min(shown.length - 1, index))]?.focus()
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

  async function remove(entry: ListEntry): Promise<void> {
    const index = shown.indexOf(entry.written)
    await onremove(entry)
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
  {#each parts as [part, some] (part)}
    <div class="line">
      {#if part}<h3>{partName(part, t)}</h3>{/if}
      {#each some as entry (entry.written)}
        <button
          aria-label={t('lists.removeWord', { word: entry.written })}
          title={entry.meaning}
          tabindex={entry.written === tabStop ? 0 : -1}
          onfocus={() => (visited = entry.written)}
          onclick={() => remove(entry)}
        >
          <span lang={language}>{entry.written}</span>
          {#if entry.meaning}<bdi class="note">{entry.meaning}</bdi>{/if}
          <X />
        </button>
      {/each}
    </div>
  {/each}
  {#if entries.length > MAX_SHOWN}
    <p class="note">{t('lists.moreWords', { count: entries.length - MAX_SHOWN })}</p>
  {/if}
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
