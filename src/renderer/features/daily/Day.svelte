<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Clock from 'lucide-static/icons/clock.svg'
  import Ellipsis from 'lucide-static/icons/ellipsis.svg'
  import Flag from 'lucide-static/icons/flag.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { Component } from 'svelte'
  import type { CalendarDay } from '../../../core/calendar/month'
  import { dayName } from '../../../core/wording/calendar'
  import type { Setup } from '../../../core/game/setup'
  import { useApp } from '../feature'

  interface Props {
    day: CalendarDay
    setup: Setup
    isToday: boolean
    /** Whether Tab stops here. */
    isStop: boolean
    onfocus: () => void
    onclick: () => void
  }

  const { day, setup, isToday, isStop, onfocus, onclick }: Props = $props()
  const { t } = useApp()
  const ICONS: Partial<Record<CalendarDay['state'], Component>> = {
    won: Check,
    lost: X,
    ended: Flag,
    unfinished: Ellipsis,
  }
  const Icon = $derived(ICONS[day.state])
  const name = $derived(dayName(t, day, setup))
</script>

<button
  class={[day.state, { late: day.result?.late }]}
  tabindex={isStop ? 0 : -1}
  disabled={day.state === 'future'}
  title={name}
  aria-label={name}
  aria-current={isToday ? 'date' : undefined}
  data-autofocus={isStop || undefined}
  {onfocus}
  {onclick}
>
  <b>{Number(day.date.slice(-2))}</b>
  <span>
    {#if day.result?.late}<Clock />{/if}
    {#if Icon}<Icon />{/if}
    {#if day.state === 'won'}{day.result?.guesses}{/if}
  </span>
</button>

<style>
  button {
    display: grid;
    place-content: center;
    width: 100%;
    height: 2.6rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--raised);
    line-height: 1.1;
  }

  button:hover:enabled {
    filter: brightness(0.93);
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 0.95rem;
    font-size: 0.8rem;
  }

  span :global(svg) {
    width: 0.8rem;
    height: 0.8rem;
    stroke-width: 3;
  }

  .future {
    border-color: transparent;
    background: none;
    opacity: 0.5;
  }

  .lost,
  .ended {
    background: var(--sunken);
  }

  .open,
  .unfinished {
    border-color: var(--gold-edge);
    background: var(--gold);
    color: var(--on-gold);
  }

  .won:not(.late) {
    border-color: var(--placed-edge);
    background: var(--placed);
    color: var(--on-placed);
  }

  .late {
    border: 2px dashed var(--line-strong);
  }

  [aria-current] b {
    text-decoration: underline 2px;
  }
</style>
