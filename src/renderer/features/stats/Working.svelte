<script lang="ts">
  import { onMount } from 'svelte'
  import { useApp } from '../feature'

  /** Work that ends sooner than this would only flash by. */
  const PATIENCE_MS = 200

  const { label }: { label: string } = $props()
  const { api, speech } = useApp()
  let share = $state(0)
  let long = $state(false)

  // The wait starts with the first sign of work: until then the player may be choosing a file.
  onMount(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const stop = api.on('progress', (reached) => {
      share = reached
      timer ??= setTimeout(() => {
        long = true
        speech.say(label)
      }, PATIENCE_MS)
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  })
</script>

{#if long}
  <label class="field">
    {label}
    <!-- Some steps cannot tell how far they are. -->
    {#if share > 0 && share < 1}<progress value={share}></progress>{:else}<progress></progress>{/if}
  </label>
{/if}

<style>
  progress {
    width: 100%;
    height: 1.3rem;
  }
</style>
