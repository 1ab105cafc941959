<script lang="ts">
  import Copy from 'lucide-static/icons/copy.svg'
  import FileDown from 'lucide-static/icons/file-down.svg'
  import FileUp from 'lucide-static/icons/file-up.svg'
  import Trash from 'lucide-static/icons/trash.svg'
  import Undo2 from 'lucide-static/icons/undo-2.svg'
  import { onDestroy } from 'svelte'
  import { summaryLines } from '../../../core/wording/stats'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import Compare from './Compare.svelte'
  import Empty from './Empty.svelte'
  import Filters from './Filters.svelte'
  import Matches from './Matches.svelte'
  import Overview from './Overview.svelte'
  import PastGames from './PastGames.svelte'
  import { Statistics } from './statistics.svelte'
  import Tabs from './Tabs.svelte'
  import Undo from './Undo.svelte'
  import Working from './Working.svelte'

  const { close }: DialogProps = $props()
  const { api, dialogs, session, speech, t, table, tell } = useApp()
  const statistics = new Statistics(api, session.player.id, table.play?.setup)
  const shown = $derived(statistics.shown)
  /** Of the summary: whose game, and its figures as far as the average. */
  const SPOKEN_LINES = 7
  const TABS = ['overview', 'players', 'past'] as const
  let tab = $state<(typeof TABS)[number]>('overview')
  let remark = $state('')

  // The figures come after the dialog has opened, so nothing has told of them yet.
  void statistics.opened.then(() => {
    if (!shown || closed) return
    const { report, filter } = shown
    if (report.figures.games > 0)
      speech.say(summaryLines(t, report, filter).slice(0, SPOKEN_LINES).join('. '))
    else speech.say(t(anyGames ? 'stats.empty.player' : 'stats.empty.all'))
  })
  let closed = false
  onDestroy(() => (closed = true))
  onDestroy(api.on('arrived', () => void statistics.change()))

  function done(sentence: string, show = true): void {
    remark = show ? sentence : ''
    speech.say(sentence)
    void statistics.change()
  }

  async function copy(): Promise<void> {
    if (!shown) return
    await api.copyText(summaryLines(t, shown.report, shown.filter).join('\n'))
    done(t('stats.copied'))
  }

  function clear(): void {
    if (!shown) return
    void dialogs.open(() => import('./ClearDialog.svelte'), {
      players: shown.report.players,
      playerId: shown.filter.playerId,
      // The offer to undo says it too.
      done: (sentence) => done(sentence, false),
    })
  }

  const anyGames = $derived(shown?.report.players.some(({ total }) => total > 0) ?? false)
  const restoring = $derived({
    Icon: Undo2,
    label: t('data.restore.yes'),
    run: () => dialogs.open(() => import('./RestoreDialog.svelte'), { done }),
    enabled: true,
  })
  const actions = $derived([
    { Icon: Copy, label: t('stats.copy'), run: copy, enabled: anyGames },
    {
      Icon: FileDown,
      label: t('stats.export'),
      run: () => dialogs.open(() => import('./ExportDialog.svelte'), { done }),
      enabled: true,
    },
    {
      Icon: FileUp,
      label: t('stats.import'),
      run: () => dialogs.open(() => import('./ImportDialog.svelte'), { done }),
      enabled: true,
    },
    { Icon: Trash, label: t('stats.clear'), run: clear, enabled: anyGames },
    ...(shown?.report.hasBackups && !shown.report.cleared ? [restoring] : []),
  ])
</script>

<Dialog title={t('command.statistics')} size="large" {close}>
  <Tabs
    label={t('command.statistics')}
    tabs={TABS.map((value) => ({ value, label: t(`stats.tab.${value}`) }))}
    bind:value={tab}
  >
    {#if shown}
      {const { report, filter } = $derived(shown)}
      {#if anyGames}
        <Filters {report} {filter} onchange={(changes) => statistics.change(changes)} />
      {/if}
      {#if tab === 'players' && report.players.some(({ figures }) => figures.games > 0)}
        <Compare {report} {filter} />
        <Matches playerId={filter.playerId} players={report.everyone} />
      {:else if report.figures.games === 0}
        <Empty {report} {filter} onchange={(changes) => statistics.change(changes)} />
      {:else if tab === 'past'}
        <PastGames {filter} />
      {:else}
        <Overview {report} {filter} onchoose={(key) => statistics.change({ key })} />
      {/if}
    {/if}
    {#if statistics.loading}<Working label={t('stats.loading')} />{/if}
    <Fault text={statistics.fault && tell(statistics.fault)} />
  </Tabs>

  {#snippet footer()}
    {#if shown?.report.cleared}<Undo cleared={shown.report.cleared} {done} />{/if}
    {#if remark}<p class="remark">{remark}</p>{/if}
    {#each actions as { Icon, label, run, enabled } (Icon)}
      <button class="button" title={label} disabled={!enabled} onclick={run}>
        <Icon /><span>{label}</span>
      </button>
    {/each}
  {/snippet}
</Dialog>

<style>
  .remark {
    flex: 1 1 100%;
    font-weight: 650;
  }

  /* Four labels would take two or three lines of a small window, so they stand under their icons. */
  @media (width < 40rem) {
    .button {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 0.1rem;
      align-self: stretch;
      padding-inline: 0.1rem;
      font-size: 0.78rem;
    }
  }
</style>
