<script lang="ts">
  import { untrack } from 'svelte'
  import { say } from '../audio/announcer.svelte'

  const { text, id }: { text: string | null | undefined; id?: string } = $props()

  $effect(() => {
    const fault = text
    if (fault) untrack(() => say(fault))
  })
</script>

<!-- What is wrong with a form: shown, and said through the one announcer. -->
{#if text}<p class="error" {id}>{text}</p>{/if}
