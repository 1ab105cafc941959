<script lang="ts">
  import type { School } from './school.svelte'

  const { school }: { school: School } = $props()
</script>

{#if school.lesson && school.Card}<school.Card lesson={school.lesson} />{/if}
