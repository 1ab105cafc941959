<script lang="ts">
  import { untrack } from 'svelte'
  import { useServices } from '../services'

  const { text, id }: { text: string | null | undefined; id?: string } = $props()
  const { speech } = useServices()

  $effect(() => {
    const fault = text
    if (fault) untrack(() => speech.say(fault))
  })
</script>

<!-- What is wrong with a form: shown, and said through the one announcer. -->
{#if text}<p class="error" {id}>{text}</p>{/if}
