<script lang="ts">
  const _: { of: string } = $props()
</script>
