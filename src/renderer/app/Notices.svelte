<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg'
  import X from 'lucide-static/icons/x.svg'
  import { onMount } from 'svelte'
  import type { Message } from '../../core/text/translator'
  import { useApp } from '../features/feature'
  import { focusBoard } from '../shared/focus'

  /** Work that ends sooner than this would only flash by. */
  const PATIENCE_MS = 300

  const { api, notices, speech, t, tell } = useApp()
  let migrated = $state<number | null>(null)

  onMount(() => {
    let began: number | undefined
    return api.on('migrating', (share) => {
      began ??= performance.now()
      if (performance.now() - began < PATIENCE_MS) return
      if (migrated === null && share !== null) speech.say(t('data.migrating'))
      migrated = share
    })
  })

  function dismiss(message: Message): void {
    notices.dismiss(message)
    focusBoard()
  }
</script>

{#if notices.list.length > 0 || migrated !== null}
  <section class="notices" aria-label={t('notice.title')}>
    {#if migrated !== null}
      <div>
        <p id="migrating">{t('data.migrating')}</p>
        <progress aria-labelledby="migrating" value={migrated}></progress>
      </div>
    {/if}
    {#each notices.list as message (message)}
      <div>
        <TriangleAlert />
        <p>{tell(message)}</p>
        <button
          class="icon-button"
          aria-label={t('notice.dismiss')}
          onclick={() => dismiss(message)}
        >
          <X />
        </button>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    --focus: var(--on-gold);
    flex: none;
    max-height: 22vh;
    overflow-y: auto;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 0.92rem;
    pointer-events: auto;
  }

  div {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.3rem 0.6rem 0.3rem 0.9rem;
    border-bottom: 1px solid var(--gold-edge);
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
