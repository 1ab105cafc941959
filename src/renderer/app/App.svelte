<script lang="ts">
  import { untrack, type Component } from 'svelte'
  import type { Play } from '../../core/game/play'
  import { leaderOf, provideApp, type App } from '../features/feature'
  import Place from '../features/Place.svelte'
  import GameView from '../features/play/GameView.svelte'
  import { keepFocus } from '../shared/focus'
  import { provideServices } from '../shared/services'
  import { provideTranslator } from '../shared/translator'
  import { followAppearance } from './appearance.svelte'
  import { followCover, refuseCoveredInput } from './cover.svelte'
  import Header from './Header.svelte'
  import { createKeys } from './keys'
  import type { Menu } from './menu.svelte'
  import Notices from './Notices.svelte'

  const props: { app: App; menu: Menu } = $props()
  const { app, menu } = untrack(() => props)
  const { session, dialogs, game, table, features } = app
  provideApp(app)
  provideServices(app)
  provideTranslator(app.t)

  followAppearance(session)
  const isCovered = followCover(dialogs)
  const loadScreen = $derived(table.play && leaderOf(features, table.play)?.screen)
  const onKeyDown = createKeys(app)

  // Not `{#await}`, which builds the screen anew when a dialog opens, and so loses its controls.
  let loaded = $state.raw<{ load: unknown; Screen: Component<{ play: Play }> }>()
  const Screen = $derived(loaded?.load === loadScreen ? loaded?.Screen : undefined)
  $effect(() => {
    const load = loadScreen
    if (load) void load().then((screen) => (loaded = { load, Screen: screen.default }))
  })

  $effect(() => {
    const attending = session.focused && !menu.isOpen && !dialogs.isOpen
    untrack(() => game.attend(attending))
  })

  /** The player has pressed or clicked something, so they are here. */
  function wake(): void {
    session.focused = true
    game.wake()
  }

  /** A click on the felt or the wood leaves the focus in the row, where dead keys need it. */
  function onMouseDown(event: MouseEvent): void {
    const { target } = event
    if (target instanceof Element && !target.closest('button, input, .notices')) keepFocus(event)
  }

  function onContextMenu(event: MouseEvent): void {
    event.preventDefault()
    // The Menu key fires this too, and its command has opened the menu already.
    if (event.button === 2 || event.ctrlKey) void menu.show()
    else if (!menu.isOpen && !dialogs.isOpen) void menu.show(document.activeElement)
  }

  function onPaste(event: ClipboardEvent): void {
    if (dialogs.isOpen) return
    event.preventDefault()
    const text = event.clipboardData?.getData('text') ?? ''
    if (!features.some((feature) => feature.takePaste?.(text))) game.paste(text)
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault()
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length > 0) void import('./open-files').then(({ openFiles }) => openFiles(app, files))
  }
</script>

<svelte:window
  onkeydowncapture={wake}
  onkeydown={onKeyDown}
  onbeforeinput={(event) => refuseCoveredInput(dialogs, event)}
  onpointerdown={wake}
  onpaste={onPaste}
  oncontextmenu={onContextMenu}
  ondragover={(event) => event.preventDefault()}
  ondrop={onDrop}
  onblur={() => (session.focused = false)}
  onfocus={() => (session.focused = true)}
/>

<div class="table-top" role="presentation" inert={isCovered(0)} onmousedown={onMouseDown}>
  <Header {menu} />
  {#if !dialogs.isOpen}<Notices />{/if}
  {#if table.play && loadScreen}
    {#if Screen}<Screen play={table.play} />{/if}
  {:else if table.play && table.round && table.rules}
    <GameView play={table.play} round={table.round} rules={table.rules} />
  {/if}
</div>

{#each dialogs.stack as dialog, index (dialog)}
  <div inert={isCovered(index + 1)}>
    {#await dialog.view then { default: View }}<View {...dialog.props} />{/await}
  </div>
{/each}

{#if dialogs.isOpen}<div class="over-dialogs"><Notices /></div>{/if}

<Place name="always" />

<style>
  .table-top {
    --focus: var(--focus-on-felt);
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .over-dialogs {
    position: fixed;
    inset: auto 0 0;
    z-index: 20;
    pointer-events: none;
  }
</style>
