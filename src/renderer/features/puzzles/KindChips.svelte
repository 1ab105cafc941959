<script lang="ts">
  import { ALL_GAMES } from '../../../core/game/games'
  import Chips from '../../shared/controls/Chips.svelte'
  import { useTranslator } from '../../shared/translator'

  let { game = $bindable() }: { game: string } = $props()
  const t = useTranslator()
  const options = $derived(
    ALL_GAMES.flatMap(({ id, family, facets }) =>
      family === 'puzzle' ? { value: id, label: t('puzzle.kind', facets) } : [],
    ),
  )
</script>

<Chips label={t('facet.variant')} {options} value={game} onchange={(id) => (game = id)} />
