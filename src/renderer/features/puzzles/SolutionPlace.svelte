<script lang="ts">
  import type { Solution } from './solution.svelte'

  const { solution }: { solution: Solution } = $props()
</script>

{#if solution.page && solution.Card}<solution.Card {solution} />{/if}
