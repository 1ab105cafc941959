<script lang="ts">
  import type { Stray } from '../../core/api/data'
  import { useApp } from '../features/feature'
  import Dialog from '../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../shared/dialogs/props'

  const { stray, close }: { stray: Stray } & DialogProps<boolean> = $props()
  const { session, t } = useApp()
  const description = $derived.by(() => {
    const names = new Intl.ListFormat(t.language).format(
      stray.players.map((name) => name || t('player.guest')),
    )
    return [
      t('data.stray.text', { folder: stray.folder, count: stray.games }),
      names && t('data.stray.whose', { names }),
      t('data.stray.ask', { folder: session.about.dataFolder }),
    ].join(' ')
  })
</script>

<Dialog title={t('data.stray.title')} {description} {close}>
  {#snippet footer()}
    <button class="button" data-autofocus onclick={() => close()}>{t('data.stray.later')}</button>
    <button class="button" onclick={() => close(false)}>{t('data.stray.no')}</button>
    <button class="button primary" onclick={() => close(true)}>{t('data.stray.yes')}</button>
  {/snippet}
</Dialog>
