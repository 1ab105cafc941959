<script lang="ts" generics="Value">
  import type { Choice } from './choice'

  interface Props extends Choice<Value> {
    /** Keeps the label for screen readers only. */
    quiet?: boolean
  }

  const { label, options, value, onchange, quiet = false }: Props = $props()
  const name = $props.id()
</script>

<!-- One of a few choices, as radio buttons. -->
<fieldset>
  <legend class={{ unseen: quiet }}>{label}</legend>
  {#each options as option (option.value)}
    <label>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      {option.label}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
  }

  legend {
    margin-bottom: 0.25rem;
    padding: 0;
    font-weight: 650;
  }

  label {
    position: relative;
    min-width: 2.1rem;
    padding: 0.3rem 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--raised);
    font-size: 0.92rem;
    font-weight: 600;
    text-align: center;
    user-select: none;
  }

  label:hover {
    background: var(--sunken);
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  input {
    position: absolute;
    inset: -1px;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      background: SelectedItem;
      color: SelectedItemText;
      forced-color-adjust: none;
    }
  }
</style>
