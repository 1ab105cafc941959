<script lang="ts">
  import { useApp } from '../feature'

  interface Props {
    label: string
    note?: string
    /** 1 is shown as 100%. */
    value: number
    min?: number
    max?: number
    onchange: (value: number) => void
  }

  const { label, note, value, min = 0, max = 1, onchange }: Props = $props()
  const { t } = useApp()
  const id = $props.id()
  let shown = $derived(value)
  const text = $derived(new Intl.NumberFormat(t.language, { style: 'percent' }).format(shown))
</script>

<div>
  <label for={id}>{label}</label>
  <span aria-hidden="true">{text}</span>
  <input
    {id}
    type="range"
    {min}
    {max}
    step="0.1"
    bind:value={shown}
    aria-valuetext={text}
    aria-describedby={note ? `${id}-note` : undefined}
    onchange={() => onchange(shown)}
  />
  {#if note}<p class="note" id="{id}-note">{note}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    column-gap: 0.5rem;
  }

  label {
    font-weight: 650;
  }

  input,
  p {
    grid-column: 1 / -1;
    margin: 0;
  }

  input {
    accent-color: var(--accent);
    cursor: pointer;
  }
</style>
