<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg'
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import ChevronsLeft from 'lucide-static/icons/chevrons-left.svg'
  import ChevronsRight from 'lucide-static/icons/chevrons-right.svg'
  import { PAGE_SIZE, type Filter, type PastGames } from '../../../core/stats/report'
  import { dateText } from '../../../core/wording/stats'
  import Fault from '../../shared/controls/Fault.svelte'
  import { useApp } from '../feature'
  import PastLine from './PastLine.svelte'

  const { filter }: { filter: Filter } = $props()
  const { api, speech, t, tell } = useApp()
  let list = $state.raw<PastGames & { page: number }>()
  let fault = $state<string>()
  let asked = 0

  async function load(page: number): Promise<void> {
    const question = ++asked
    const reply = await api.pastGames({ filter, page })
    if (question !== asked) return
    if (reply.ok) list = { ...reply.value, page }
    fault = reply.ok ? undefined : tell(reply.error)
  }

  $effect(() => void load(0))

  const page = $derived(list?.page ?? 0)
  const lastPage = $derived(Math.ceil((list?.total ?? 1) / PAGE_SIZE) - 1)
  const range = $derived(
    t('stats.past.range', {
      from: page * PAGE_SIZE + 1,
      to: page * PAGE_SIZE + (list?.games.length ?? 0),
      total: list?.total ?? 0,
    }),
  )
  const turns = $derived([
    { Icon: ChevronsLeft, name: 'newest', to: 0 },
    { Icon: ChevronLeft, name: 'newer', to: Math.max(0, page - 1) },
    { Icon: ChevronRight, name: 'older', to: Math.min(lastPage, page + 1) },
    { Icon: ChevronsRight, name: 'oldest', to: lastPage },
  ] as const)

  async function turn(to: number): Promise<void> {
    await load(to)
    speech.say(range)
  }
</script>

{#if list}
  {#if lastPage > 0}
    <div class="pager">
      <p class="note">{range}</p>
      {#each turns as { Icon, name, to } (name)}
        {const label = $derived(t(`stats.past.${name}`))}
        <!-- Not `disabled`, which would drop the focus on reaching the last page. -->
        <button
          class="icon-button"
          title={label}
          aria-label={label}
          aria-disabled={to === page}
          onclick={() => turn(to)}
        >
          <Icon />
        </button>
      {/each}
    </div>
  {/if}
  {#each Map.groupBy(list.games, ({ date }) => date) as [date, games] (date)}
    <section>
      <h3>{dateText(t, date, { dateStyle: 'full' })}</h3>
      <ol class="card">
        {#each games as game (game.id)}<li><PastLine {game} /></li>{/each}
      </ol>
    </section>
  {/each}
{/if}
<Fault text={fault} />

<style>
  .pager {
    position: sticky;
    top: -0.4rem;
    z-index: 1;
    display: flex;
    align-items: center;
    margin-block: -0.4rem -0.6rem;
    background: var(--surface);
  }

  .pager p {
    flex: 1;
  }

  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  h3 {
    margin-bottom: 0.25rem;
    font-size: 0.9rem;
  }

  .card {
    padding: 0.2rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }
</style>
