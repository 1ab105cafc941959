<script lang="ts">
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Play from 'lucide-static/icons/play.svg'
  import Printer from 'lucide-static/icons/printer.svg'
  import Send from 'lucide-static/icons/send.svg'
  import type { ListSummary } from '../../../core/api/lists'
  import { languageName } from '../../../core/text/languages'
  import { useApp } from '../feature'

  const { list, due, onedit }: { list: ListSummary; due: number; onedit: () => void } = $props()
  const { commands, dialogs, game, t } = useApp()
  const id = $props.id()
  const { name, language, lengths } = $derived(list)

  async function play(length: number): Promise<void> {
    if (await game.open({ game: `words-${length}`, list: name, language })) dialogs.closeAll()
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <div class="top">
    <div>
      <h3 {id}><bdi>{name}</bdi></h3>
      <p class="note">
        {t('lists.summary', {
          language: languageName(language, t.language),
          count: list.count,
        })}
      </p>
      {#if due > 0}<p><b>{t('practice.due', { count: due })}</b></p>{/if}
    </div>
    <button class="button" aria-label={t('lists.editList', { name })} onclick={onedit}>
      <Pencil />{t('lists.edit')}
    </button>
  </div>
  <div class="line">
    <button
      class="button primary"
      aria-describedby={id}
      onclick={() => commands.run('practise', name)}
    >
      <Play />{t('practice.start')}
    </button>
    <button class="button" aria-describedby={id} onclick={() => commands.run('handOut', name)}>
      <Send />{t('lists.handOut')}
    </button>
    <button class="button" aria-describedby={id} onclick={() => commands.run('worksheet', name)}>
      <Printer />{t('command.worksheet')}
    </button>
  </div>
  <div class="line lengths" hidden={lengths.length === 0}>
    {#each lengths as { length } (length)}
      <button
        class="button"
        aria-label={t('lists.play', { name, length })}
        onclick={() => play(length)}
      >
        {t('lists.letters', { length })}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 0.6rem;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.6rem;
  }

  h3 {
    overflow-wrap: anywhere;
  }

  .lengths {
    gap: 0.3rem;
    font-size: 0.88rem;
  }

  .lengths .button {
    min-height: 1.9rem;
    padding: 0.1rem 0.6rem;
  }
</style>
