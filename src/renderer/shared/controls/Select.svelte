<script lang="ts" generics="Value">
  import type { Choice } from './choice'

  const { label, options, value, onchange }: Choice<Value> = $props()
  const id = $props.id()

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const option = options[currentTarget.selectedIndex]
    if (option) onchange(option.value)
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select {id} class="input" {value} onchange={choose}>
    {#each options as option (option.value)}
      <option value={option.value} lang={option.language}>{option.label}</option>
    {/each}
  </select>
</div>
