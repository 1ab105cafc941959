<script lang="ts">
  import { untrack } from 'svelte'
  import { allowsEasyPins, type Facet, type Family } from '../../../core/game/games'
  import { isUntouched } from '../../../core/game/start'
  import { gameName, ruleLine } from '../../../core/wording/names'
  import { Bests } from '../../shared/bests.svelte'
  import Chips from '../../shared/controls/Chips.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import GamePicture from '../../shared/setup/GamePicture.svelte'
  import { useApp } from '../feature'
  import EasyPinsSwitch from './EasyPinsSwitch.svelte'
  import { firstChoice, gamesOf } from './families'

  const { family, close }: { family: Family } & DialogProps = $props()
  const app = useApp()
  const { dialogs, game, session, table, t } = app
  const id = $props.id()
  const bests = new Bests(app, session.player.id)
  const games = $derived(gamesOf(family))

  // Not derived: a save behind the dialog would take back what the player has picked.
  let chosen = $state.raw(untrack(() => firstChoice(app, family)))
  let easyPins: boolean | undefined = $state()

  const saved = $derived(table.plays[chosen.id])
  const resumes = $derived(
    saved && !isUntouched(saved) && (easyPins === undefined || easyPins === !!saved.setup.easyPins),
  )
  const setup = $derived(resumes ? saved!.setup : session.complete({ game: chosen.id, easyPins }))
  const action = $derived(resumes ? 'resume' : 'play')

  function optionsOf(facet: Facet): { value: string | number | undefined; label: string }[] {
    return [...new Set(games.map(({ facets }) => facets[facet]))].map((value) => ({
      value,
      label: t('facet.kind', { kind: String(value) }),
    }))
  }

  function pick(facet: Facet, value: string | number | undefined): void {
    const wanted = Object.entries({ ...chosen.facets, [facet]: value })
    chosen =
      games.find(({ facets }) => wanted.every(([f, v]) => facets[f as Facet] === v)) ?? chosen
  }

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const pins = easyPins !== undefined && { easyPins }
    if (!(await game.open({ game: chosen.id, ...pins }))) return
    if (pins) void session.change(pins)
    dialogs.closeAll()
  }
</script>

<Dialog title={t(`family.${family}`)} size="small" {close}>
  <GamePicture {setup} />
  <form class="stack" {id} onsubmit={play}>
    {#each Object.keys(chosen.facets) as Facet[] as facet (facet)}
      <Chips
        label={t(`facet.${facet}`)}
        options={optionsOf(facet)}
        value={chosen.facets[facet]}
        onchange={(value) => pick(facet, value)}
      />
    {/each}
    {#if allowsEasyPins(chosen.id)}
      <EasyPinsSwitch checked={!!setup.easyPins} onchange={(on) => (easyPins = on)} />
    {/if}
  </form>
  <p id="{id}-rule">{ruleLine(t, setup)}</p>
  {#snippet footer()}
    <p class="note" id="{id}-best">
      {#if bests.loaded}{bests.line(setup) ?? t('choose.noBest')}{/if}
    </p>
    <button
      class="button primary"
      form={id}
      aria-label={t(`choose.${action}Game`, { game: gameName(t, chosen.id) })}
      aria-describedby="{id}-rule {id}-best"
    >
      {t(`choose.${action}`)}
    </button>
  {/snippet}
</Dialog>

<style>
  .note {
    margin-right: auto;
  }
</style>
