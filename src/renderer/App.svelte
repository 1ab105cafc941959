<script lang="ts">
  import Announcer from './views/access/Announcer.svelte'
  import { followAppearance } from './state/appearance.svelte'
  import { clock } from './state/clock.svelte'
  import { dialogs } from './state/dialogs.svelte'
  import { keepFocus } from './state/focus'
  import { onDrop, onKeyDown, onPaste } from './state/input'
  import { showMenu } from './state/menu'
  import { stopSeries } from './state/moves'
  import { table } from './state/table.svelte'
  import { followCover, refuseCoveredInput } from './views/access/cover.svelte'
  import GameView from './views/GameView.svelte'
  import Header from './views/Header.svelte'
  import Notices from './views/Notices.svelte'

  followAppearance()
  const isCovered = followCover()
  clock.run(stopSeries)

  /** A click on the felt or the wood leaves the focus in the row, where dead keys need it. */
  function onMouseDown(event: MouseEvent): void {
    const { target } = event
    if (target instanceof Element && !target.closest('button, input, .notices')) keepFocus(event)
  }

  function onContextMenu(event: MouseEvent): void {
    event.preventDefault()
    // The Menu key fires this too, and its command has opened the menu already.
    if (event.button === 2 || event.ctrlKey) void showMenu()
    else if (!clock.menuOpen && !dialogs.isOpen) void showMenu(document.activeElement)
  }
</script>

<svelte:window
  onkeydown={onKeyDown}
  onbeforeinput={refuseCoveredInput}
  onpointerdown={() => clock.wake()}
  onpaste={onPaste}
  oncontextmenu={onContextMenu}
  ondragover={(event) => event.preventDefault()}
  ondrop={onDrop}
  onblur={() => (clock.focused = false)}
  onfocus={() => (clock.focused = true)}
/>

<div class="table-top" role="presentation" inert={isCovered(0)} onmousedown={onMouseDown}>
  <Header />
  {#if !dialogs.isOpen}<Notices />{/if}
  {#if table.play && table.round && table.rules}
    <GameView play={table.play} round={table.round} rules={table.rules} />
  {/if}
</div>

{#each dialogs.stack as dialog, index (dialog)}
  <div inert={isCovered(index + 1)}>
    {#await dialog.view then { default: View }}<View {...dialog.props} />{/await}
  </div>
{/each}

{#if dialogs.isOpen}<div class="over-dialogs"><Notices /></div>{/if}

<Announcer />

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
