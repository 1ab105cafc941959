<script lang="ts">
  import type { Lessons } from './lessons.svelte'

  const { lessons }: { lessons: Lessons } = $props()
</script>

{#if lessons.lesson && lessons.Card}<lessons.Card lesson={lessons.lesson} />{/if}
