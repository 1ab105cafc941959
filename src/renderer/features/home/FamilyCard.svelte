<script lang="ts">
  import { GAMES, type Facet, type Family, type Game } from '../../../core/game/games'
  import { isUntouched } from '../../../core/game/start'
  import { gameName, ruleLine } from '../../../core/text/names'
  import type { Bests } from '../../shared/bests.svelte'
  import Chips from '../../shared/controls/Chips.svelte'
  import GamePicture from '../../shared/setup/GamePicture.svelte'
  import { useApp } from '../feature'
  import GameCard from './GameCard.svelte'

  interface Props {
    family: Family
    bests: Bests
    onplay: (game: string) => void
  }

  const { family, bests, onplay }: Props = $props()
  const { session, t, table } = useApp()
  const games = $derived(GAMES.filter((game) => game.family === family))

  /** The last game played, else one in progress, else the family's usual one. */
  function firstChoice(): Game {
    const { settings } = session
    const { plays } = table
    const usual =
      games.find(({ id }) => id === settings.lastGame) ?? games.find(({ id }) => plays[id])
    return (usual ?? games.find(({ facets }) => facets.length === 4) ?? games[0]) as Game
  }

  // Not derived: a save behind the dialog would take back what the player has picked.
  let game = $state.raw(firstChoice())

  const setup = $derived(session.complete({ game: game.id }))
  const action = $derived.by(() => {
    if (family === 'custom') return 'setUp'
    const saved = table.plays[game.id]
    return saved && !isUntouched(saved) ? 'resume' : 'play'
  })

  function optionsOf(facet: Facet): { value: string | number | undefined; label: string }[] {
    return [...new Set(games.map(({ facets }) => facets[facet]))].map((value) => ({
      value,
      label: t('facet.kind', { kind: String(value) }),
    }))
  }

  function pick(facet: Facet, value: string | number | undefined): void {
    const wanted = Object.entries({ ...game.facets, [facet]: value })
    game = games.find(({ facets }) => wanted.every(([f, v]) => facets[f as Facet] === v)) ?? game
  }
</script>

<GameCard
  title={t(`family.${family}`)}
  note={ruleLine(t, setup)}
  action={{
    text: t(`choose.${action}`),
    name: t(`choose.${action}Game`, { game: gameName(t, game.id) }),
  }}
  onplay={() => onplay(game.id)}
>
  {#snippet picture()}<GamePicture {setup} />{/snippet}
  {#snippet record()}{#if bests.loaded}{bests.line(setup) ?? t('choose.noBest')}{/if}{/snippet}
  {#each Object.keys(game.facets) as Facet[] as facet (facet)}
    <Chips
      quiet
      label={t(`facet.${facet}`)}
      options={optionsOf(facet)}
      value={game.facets[facet]}
      onchange={(value) => pick(facet, value)}
    />
  {/each}
</GameCard>
