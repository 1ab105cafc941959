<script lang="ts">
  import ChartColumn from 'lucide-static/icons/chart-column.svg'
  import ChevronDown from 'lucide-static/icons/chevron-down.svg'
  import CircleQuestionMark from 'lucide-static/icons/circle-question-mark.svg'
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import MenuIcon from 'lucide-static/icons/menu.svg'
  import icon from '../../../resources/icon-small.png'
  import { labelOf } from '../../core/commands'
  import { playName } from '../../core/wording/names'
  import { useApp } from '../features/feature'
  import { keepFocus } from '../shared/focus'
  import type { Menu } from './menu.svelte'

  const { menu }: { menu: Menu } = $props()
  const { commands, t, table } = useApp()

  const BUTTONS = [
    ['hint', Lightbulb],
    ['statistics', ChartColumn],
    ['help', CircleQuestionMark],
  ] as const
</script>

<header>
  <img src={icon} alt="" />
  <h1>
    <button
      {...commands.tooltip('home')}
      onmousedown={keepFocus}
      onclick={() => commands.run('home')}
    >
      <span>{table.play ? playName(t, table.play) : t('title')}</span>
      <span class="unseen">{t('command.home')}</span>
      <ChevronDown />
    </button>
  </h1>
  {#each BUTTONS as [id, Icon] (id)}
    <button
      class="icon-button"
      aria-label={t(labelOf(id))}
      {...commands.tooltip(id)}
      disabled={!commands.isEnabled(id)}
      onmousedown={keepFocus}
      onclick={() => commands.run(id)}
    >
      <Icon />
    </button>
  {/each}
  <button
    class="icon-button"
    aria-label={t('command.menu')}
    aria-haspopup="menu"
    {...commands.tooltip('menu')}
    onmousedown={keepFocus}
    onclick={(event) => menu.show(event.currentTarget)}
  >
    <MenuIcon />
  </button>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.1rem;
    padding: 0.35rem 0.6rem;
    border-bottom: 1px solid var(--inset-line);
    background: var(--inset);
    font-size: 1.1rem;
  }

  img {
    width: 2rem;
    height: 2rem;
  }

  h1 {
    flex: 1;
    min-width: 0;
    font-size: min(1.15rem, 3.8vw);
    line-height: 1.05;
  }

  h1 button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    min-height: 2.3rem;
    padding: 0 0.45rem;
    border-radius: 0.6rem;
    text-align: start;
  }

  h1 button:hover {
    background: color-mix(in srgb, currentColor 14%, transparent);
  }

  @container not style(--layout: wide) {
    header {
      padding-block: 0.1rem;
    }
  }
</style>
