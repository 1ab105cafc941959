<script lang="ts">
  import Select from '../../shared/controls/Select.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { parseManualPage } from './manual-page'

  const { first, close }: { first: string } & DialogProps = $props()
  const { api, commands, t } = useApp()
  let file = $state('index.html')
  let page = $derived(parseManualPage(first))
  const how = $derived(
    t('help.manualKeys', {
      all: commands.keyName('CmdOrCtrl+R'),
      ctrl: commands.keyName('CmdOrCtrl'),
    }),
  )

  async function turnTo(wanted: string): Promise<void> {
    file = wanted
    const html = await api.readManual(wanted)
    if (file === wanted) page = parseManualPage(html)
  }
</script>

<Dialog title={t('command.manual')} description={how} size="large" {close}>
  <Select label={t('help.manualPage')} options={page.pages} value={file} onchange={turnTo} />
  <div class="page" {@attach (place) => place.replaceChildren(page.text)}></div>
</Dialog>

<style>
  .page :global(:is(ul, ol)) {
    padding-inline-start: 1.4rem;
    list-style: revert;
  }

  .page :global(pre) {
    white-space: pre-wrap;
  }
</style>
