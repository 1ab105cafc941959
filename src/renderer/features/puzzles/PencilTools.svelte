<script lang="ts">
  import CircleDashed from 'lucide-static/icons/circle-dashed.svg'
  import CornerDownLeft from 'lucide-static/icons/corner-down-left.svg'
  import Pen from 'lucide-static/icons/pen-line.svg'
  import Redo from 'lucide-static/icons/redo-2.svg'
  import Rewind from 'lucide-static/icons/rotate-ccw.svg'
  import SearchCheck from 'lucide-static/icons/search-check.svg'
  import Trash from 'lucide-static/icons/trash.svg'
  import Undo from 'lucide-static/icons/undo-2.svg'
  import type { Component } from 'svelte'
  import { labelOf, type CommandId } from '../../../core/commands'
  import { keepFocus, moveAlong } from '../../shared/focus'
  import { useApp } from '../feature'
  import type { Pencil } from './pencil.svelte'

  interface Tool {
    id: CommandId
    Icon: Component
    /** Shown beside the icon, where there is room. */
    text?: string
    look?: string | false
  }

  const { pencil }: { pencil: Pencil } = $props()
  const { commands, game, t, table } = useApp()

  const tools = $derived.by((): Tool[] => {
    const undoing: Tool[] = [
      { id: 'undoMark', Icon: Undo, look: !game.marking.can('undo') && 'idle' },
      { id: 'redoMark', Icon: Redo, look: !game.marking.can('redo') && 'idle' },
    ]
    if (!pencil.isSolving) return undoing
    const thinking: Tool[] = table.checkpoint
      ? [
          { id: 'dropSupposed', Icon: Rewind, text: t('pencil.drop'), look: 'supposing' },
          { id: 'keepSupposed', Icon: Pen, text: t('pencil.keep'), look: 'supposing' },
        ]
      : [
          { id: 'suppose', Icon: CircleDashed, text: t('command.suppose') },
          { id: 'checkMarks', Icon: SearchCheck, text: t('pencil.check') },
        ]
    return [
      ...undoing,
      { id: 'clearMarks', Icon: Trash },
      ...thinking,
      { id: 'settledToRow', Icon: CornerDownLeft, look: pencil.settled.every(Boolean) && 'ready' },
    ]
  })
</script>

<div
  class="tools"
  role="toolbar"
  tabindex="-1"
  aria-label={t('pencil.tools')}
  onkeydown={moveAlong}
  onmousedown={keepFocus}
>
  <!-- By place, so that the focus stays on the button that turns from Suppose to Drop. -->
  {#each tools as { id, Icon, text, look }, index (index)}
    <button
      class={[look, { text }]}
      aria-label={t(labelOf(id))}
      {...commands.tooltip(id)}
      onclick={() => commands.run(id)}
    >
      <Icon />{#if text}<span>{text}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .tools {
    display: flex;
    grid-area: tools;
    justify-content: center;
    gap: 0.15rem;
    padding: 0.25rem 0.3rem;
    font-size: 0.88rem;
    container-type: inline-size;
  }

  button {
    display: flex;
    flex: 0 1 auto;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-width: 1.65rem;
    height: 2rem;
    padding: 0 0.5rem;
    border: 0.1rem solid transparent;
    border-radius: 0.55rem;
    font-weight: 650;
    outline-offset: -0.1rem;
  }

  button:hover,
  .text {
    background: var(--hollow-faint);
  }

  .text:hover {
    background: var(--hollow);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .idle {
    opacity: 0.4;
  }

  .ready,
  .ready:hover {
    background: var(--gold);
    color: var(--on-gold);
  }

  .supposing,
  .supposing:hover {
    border: 0.1rem dashed var(--supposed);
    background: var(--surface);
    color: var(--supposed);
  }

  @container (max-width: 21rem) {
    button {
      flex: 0 1 2.6rem;
      height: 1.8rem;
      padding: 0;
    }

    span {
      display: none;
    }
  }
</style>
