<script lang="ts">
  const { title, text }: { title: string; text: string } = $props()
</script>

<!-- Stands where a figure or a chart will be, and says what brings it. -->
<section class="card">
  <h3>{title}</h3>
  <p class="note">{text}</p>
</section>

<style>
  section {
    padding-top: 0.6rem;
    border: 1px dashed var(--line-strong);
    background: none;
  }

  h3 {
    font-size: 1rem;
  }
</style>
