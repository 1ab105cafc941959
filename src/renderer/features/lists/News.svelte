<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import { untrack } from 'svelte'
  import { useApp } from '../feature'

  const { text }: { text: string } = $props()
  const { speech } = useApp()

  $effect(() => {
    const news = text
    if (news) untrack(() => speech.say(news))
  })
</script>

<!-- What has just been done: shown, and said. -->
{#if text}<p><Check /><span>{text}</span></p>{/if}

<style>
  p {
    display: flex;
    gap: 0.35rem;
    color: var(--accent);
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
