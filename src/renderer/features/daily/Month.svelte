<script lang="ts">
  import { tick } from 'svelte'
  import { moveBy, weeksOf, weekStartOf, type DailyRecord } from '../../../core/calendar/month'
  import type { Setup } from '../../../core/game/setup'
  import { dateOfDay, dayOf } from '../../../core/basics/days'
  import { dateText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import Day from './Day.svelte'

  interface Props {
    labelledBy: string
    setup: Setup
    record: DailyRecord
    /** The day that Tab stops at. Its month is shown. */
    date: string
    onplay: (date: string) => void
  }

  let { labelledBy, setup, record, date = $bindable(), onplay }: Props = $props()
  const { session, t } = useApp()
  const { firstWeekday } = session.country
  const first = $derived(dayOf(weekStartOf(date, firstWeekday)))
  let grid: HTMLElement

  async function move(event: KeyboardEvent): Promise<void> {
    const months = event.shiftKey ? 12 : 1
    const step = {
      ArrowLeft: { days: -1 },
      ArrowRight: { days: 1 },
      ArrowUp: { days: -7 },
      ArrowDown: { days: 7 },
      Home: { days: first - dayOf(date) },
      End: { days: first + 6 - dayOf(date) },
      PageUp: { months: -months },
      PageDown: { months },
    }[event.key]
    if (!step) return
    event.preventDefault()
    date = moveBy(date, step, record.today)
    await tick()
    grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
  }
</script>

<table bind:this={grid} role="grid" aria-labelledby={labelledBy} onkeydown={move}>
  <!-- Each day's name has its weekday, which a screen reader would otherwise say twice. -->
  <thead aria-hidden="true">
    <tr>
      {#each { length: 7 }, weekday}
        <th class="note">{dateText(t, dateOfDay(first + weekday), { weekday: 'short' })}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each weeksOf(date, record, firstWeekday) as week, row (row)}
      <tr>
        {#each week as day, weekday (day?.date ?? weekday)}
          <td>
            {#if day}
              <Day
                {day}
                {setup}
                isToday={day.date === record.today}
                isStop={day.date === date}
                onfocus={() => (date = day.date)}
                onclick={() => onplay(day.date)}
              />
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  td {
    padding: 0.12rem;
  }
</style>
