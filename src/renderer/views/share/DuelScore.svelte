<script lang="ts">
  const _: { play: unknown } = $props()
</script>
