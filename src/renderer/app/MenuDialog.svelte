<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import { tick } from 'svelte'
  import type { MenuItem } from '../../core/api/session'
  import { useApp } from '../features/feature'
  import Dialog from '../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../shared/dialogs/props'

  const {
    items,
    onchoose,
    close,
  }: { items: MenuItem[]; onchoose: (id: string) => void } & DialogProps = $props()
  const { commands, t } = useApp()
  const ROLES: Record<string, string> = { checkbox: 'menuitemcheckbox', radio: 'menuitemradio' }

  let submenu = $state.raw<MenuItem>()
  let list: HTMLElement | undefined = $state()
  const shown = $derived(submenu?.items ?? items)
  const entries = $derived(shown.filter(({ type }) => type !== 'separator'))
  let at = $state(0)

  async function focusEntry(index: number): Promise<void> {
    at = (index + entries.length) % entries.length
    await tick()
    list?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
  }

  function choose(item: MenuItem): void {
    if (item.items) {
      submenu = item
      void focusEntry(0)
    } else if (item.id && item.enabled !== false) {
      close()
      onchoose(item.id)
    }
  }

  function leave(left: MenuItem): void {
    submenu = undefined
    void focusEntry(entries.indexOf(left))
  }

  /** The next entry that starts with this letter, round the end if need be. */
  function entryFor(letter: string): number {
    const fits = entries.map(({ label }) => label?.toLowerCase().startsWith(letter.toLowerCase()))
    const later = fits.indexOf(true, at + 1)
    return later < 0 ? fits.indexOf(true) : later
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event
    const entry = entries[at]
    const target = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[key]
    if (event.ctrlKey || event.metaKey) return
    if (target !== undefined) void focusEntry(target)
    else if (key === 'ArrowRight' && entry?.items) choose(entry)
    else if ((key === 'ArrowLeft' || key === 'Escape') && submenu) leave(submenu)
    else if (key.length === 1 && entryFor(key) >= 0) void focusEntry(entryFor(key))
    else return
    event.preventDefault()
  }
</script>

<!-- The right-click menu once more, inside the page, where the built-in voice can follow it. -->
<Dialog title={t('command.menu')} size="small" {close}>
  {#key submenu}
    <div bind:this={list} role="menu" aria-label={submenu?.label} tabindex="-1" {onkeydown}>
      {#each shown as item, index (index)}
        {#if item.type === 'separator'}
          <hr />
        {:else}
          <button
            role={ROLES[item.type ?? ''] ?? 'menuitem'}
            aria-checked={item.checked}
            aria-disabled={item.enabled === false}
            aria-haspopup={item.items && 'menu'}
            aria-describedby={item.key && `key-${item.id}`}
            tabindex={item === entries[at] ? 0 : -1}
            onfocus={() => (at = entries.indexOf(item))}
            onclick={() => choose(item)}
          >
            <span>
              {#if item.checked}<Check />{/if}
            </span>
            <bdi>{item.label}</bdi>
            {#if item.items}<ChevronRight />{/if}
            {#if item.key}<kbd id="key-{item.id}" aria-hidden="true">
                {commands.keyName(item.key)}
              </kbd>{/if}
          </button>
        {/if}
      {/each}
    </div>
  {/key}
</Dialog>

<style>
  button {
    display: grid;
    grid-template-columns: 1.5rem 1fr auto;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    min-height: 2rem;
    padding: 0 0.4rem;
    border-radius: 0.45rem;
    text-align: start;
  }

  button:is(:hover, :focus) {
    background: var(--sunken);
  }

  button[aria-disabled='true'] {
    color: var(--text-soft);
    font-style: italic;
    cursor: default;
  }

  span {
    display: flex;
  }

  hr {
    margin: 0.25rem 0;
    border: none;
    border-top: 1px solid var(--line);
  }
</style>
