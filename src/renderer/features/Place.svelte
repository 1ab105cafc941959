<script lang="ts" generics="Name extends keyof Places">
  import { useApp, type Places } from './feature'

  const { name, given }: { name: Name; given?: Places[Name] } = $props()
  const { features } = useApp()
  const views = $derived(features.flatMap(({ views }) => views?.[name] ?? []))
</script>

<!-- What the features show in one place of the window. -->
{#each views as { component: View, props } (View)}<View {...props} {...given} />{/each}
