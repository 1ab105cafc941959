<script lang="ts">
  const { text }: { text: string } = $props()
  const split = $derived(text.lastIndexOf(':') + 1)
</script>

<!-- `Tries left: 6` stays one text, with its value set off. -->
<span>{text.slice(0, split)}<b>{text.slice(split)}</b></span>

<style>
  b {
    font-size: 1.12em;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
  }
</style>
