<script lang="ts">
  import { isIn, type Play } from '../../../../core/game/play'
  import SittingView from './SittingView.svelte'

  const { play }: { play: Play } = $props()
</script>

<!-- The window takes a moment to swap its view when another game is laid on the table. -->
{#if isIn(play, 'practice')}<SittingView {play} />{/if}
