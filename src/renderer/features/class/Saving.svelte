<script lang="ts">
  import Download from 'lucide-static/icons/download.svg'
  import type { Reply } from '../../../core/api/verb'
  import Fault from '../../shared/controls/Fault.svelte'
  import { useApp } from '../feature'

  interface Props {
    label: string
    primary?: boolean
    autofocus?: boolean
    /** Gives the path, or null if the player has cancelled. */
    save: () => Promise<Reply<string | null>>
  }

  const { label, primary = false, autofocus = false, save }: Props = $props()
  const { speech, t, tell } = useApp()
  let news = $state('')
  let fault = $state<string | null>(null)

  async function run(): Promise<void> {
    ;[news, fault] = ['', null]
    const file = await save()
    if (!file.ok) fault = tell(file.error)
    else if (file.value) news = t('lists.exported', { file: file.value })
    if (news) speech.say(news)
  }
</script>

<!-- A footer's button that saves a file, with what came of it on a line above. -->
{#if news || fault}<div>
    {#if news}<p class="note">{news}</p>{/if}<Fault text={fault} />
  </div>{/if}
<button class={['button', { primary }]} data-autofocus={autofocus || undefined} onclick={run}>
  <Download />{label}
</button>

<style>
  div {
    order: -1;
    width: 100%;
  }
</style>
