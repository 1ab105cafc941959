<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    tabs: readonly { value: Value; label: string }[]
    value: Value
    children: Snippet
  }

  let { label, tabs, value = $bindable(), children }: Props = $props()
  const id = $props.id()
  const current = $derived(tabs.findIndex((tab) => tab.value === value))

  function walk(event: KeyboardEvent): void {
    const to = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    const tab = document.getElementById(`${id}-${(to + tabs.length) % tabs.length}`)
    tab?.click()
    tab?.focus()
  }
</script>

<!-- Orca skips what is around a tab, so only its description names the dialog. -->
<span id="{id}-label" hidden>{label}</span>
<div class="tabs" role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab.value)}
    <button
      id="{id}-{index}"
      role="tab"
      aria-selected={index === current}
      aria-controls="{id}-panel"
      aria-describedby="{id}-label"
      tabindex={index === current ? 0 : -1}
      onclick={() => (value = tab.value)}
      onkeydown={walk}
    >
      {tab.label}
    </button>
  {/each}
</div>
<div class="stack" id="{id}-panel" role="tabpanel" aria-labelledby="{id}-{current}">
  {@render children()}
</div>

<style>
  .tabs {
    display: flex;
    gap: 0.2rem;
    padding: 0.2rem;
    border: 1px solid var(--outline);
    border-radius: 0.75rem;
    background: var(--sunken);
  }

  button {
    flex: 1 1 auto;
    padding: 0.35rem 0.5rem;
    border-radius: 0.55rem;
    font-weight: 650;
  }

  button:hover {
    background: var(--raised);
  }

  button[aria-selected='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }

  @media (forced-colors: active) {
    button[aria-selected='true'] {
      background: SelectedItem;
      color: SelectedItemText;
      forced-color-adjust: none;
    }
  }
</style>
