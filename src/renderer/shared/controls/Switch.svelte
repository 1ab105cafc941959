<script lang="ts">
  interface Props {
    label: string
    note?: string
    checked: boolean
    onchange: (checked: boolean) => void
  }

  const { label, note, checked, onchange }: Props = $props()
  const id = $props.id()
</script>

<div>
  <label for={id}>{label}</label>
  <input
    {id}
    type="checkbox"
    {checked}
    aria-describedby={note ? `${id}-note` : undefined}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  {#if note}<p class="note" id="{id}-note">{note}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    column-gap: 1rem;
  }

  label {
    font-weight: 650;
    cursor: pointer;
    user-select: none;
  }

  input {
    width: 2.8rem;
    height: 1.65rem;
    margin: 0;
    padding: 0.2rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--sunken);
    appearance: none;
    cursor: pointer;
  }

  input::before {
    content: '';
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--line-strong);
    transition: translate 100ms;
  }

  input:checked {
    border-color: var(--accent);
    background: var(--accent);
  }

  input:checked::before {
    background: var(--on-accent);
    translate: 1.15rem;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }

    input::before {
      content: none;
    }
  }
</style>
