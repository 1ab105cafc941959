<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Reply } from '../../../core/api/verb'
  import Fault from '../../shared/controls/Fault.svelte'
  import { useApp } from '../feature'

  interface Props {
    label: string
    action: string
    name?: string
    onsubmit: (name: string) => Promise<Reply<unknown>>
    children?: Snippet
  }

  let { label, action, name = '', onsubmit, children }: Props = $props()
  const { tell } = useApp()
  const id = $props.id()
  let fault: string | null = $state(null)

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    fault = null
    const reply = await onsubmit(name)
    if (!reply.ok) fault = tell(reply.error)
  }
</script>

<form class="field" onsubmit={submit}>
  <label for={id}>{label}</label>
  <div class="line">
    <input
      {id}
      class="input"
      dir="auto"
      autocomplete="off"
      bind:value={name}
      aria-invalid={fault !== null}
      aria-describedby={fault ? `${id}-fault` : undefined}
    />
    <button class="button primary">{action}</button>
    {@render children?.()}
  </div>
  <Fault id="{id}-fault" text={fault} />
</form>

<style>
  form {
    flex: 1;
  }

  input {
    flex: 1 1 8rem;
    font-weight: 400;
  }
</style>
