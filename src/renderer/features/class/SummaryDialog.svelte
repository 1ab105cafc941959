<script lang="ts">
  import type { Reply } from '../../../core/api/verb'
  import { countDone, gradesOf, type Practice } from '../../../core/class/practice'
  import { detailsOf, type OwnList } from '../../../core/words/own-list'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { checkFirstName } from './first-name'
  import GradeMark from './GradeMark.svelte'
  import { playOn } from './practising'
  import Saving from './Saving.svelte'

  const { list, practice, close }: { list: OwnList; practice: Practice } & DialogProps = $props()
  const app = useApp()
  const { api, dialogs, session, t } = app
  const id = $props.id()
  /** Only a guest is asked for it. */
  let typed = $state('')

  const { name, language, words } = $derived(list)
  const details = $derived(detailsOf(list))
  const { attempts, handout } = $derived(practice)
  const done = $derived(countDone(words, attempts))
  const finished = $derived(done === words.length)
  const toHandIn = $derived(finished && handout !== undefined)
  const groups = $derived.by(() => {
    const grades = gradesOf(attempts)
    return (['missed', 'hard', 'easy'] as const).map((grade) => ({
      grade,
      words: words.filter((word) => grades.get(word) === grade),
    }))
  })
  const description = $derived.by(() => {
    const counts = Object.fromEntries(groups.map(({ grade, words }) => [grade, words.length]))
    return t(finished ? 'class.through' : 'class.soFar', { ...counts, done, total: words.length })
  })

  async function saveResults(): Promise<Reply<string | null>> {
    const { player } = session
    const checked = checkFirstName(player.name || typed)
    if (!checked.ok) return checked
    const pupil = { id: player.id, name: checked.value }
    return api.saveResults({ list: name, handout, pupil, attempts })
  }
</script>

<Dialog title={name} {description} {close}>
  {#each groups.filter(({ words }) => words.length > 0) as group (group.grade)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (to be scrolled to, and heard) -->
    <section
      class="card"
      tabindex="0"
      aria-labelledby="{id}-{group.grade}"
      aria-describedby="{id}-{group.grade}-words"
    >
      <h3 id="{id}-{group.grade}">
        <GradeMark grade={group.grade} />
        {t(`class.group.${group.grade}`, { count: group.words.length })}
      </h3>
      <ul class="columns" id="{id}-{group.grade}-words">
        {#each group.words as word (word)}
          <li>
            <b><bdi lang={language}>{details?.[word]?.written ?? word}</bdi></b>
            <bdi class="note">{details?.[word]?.meaning}</bdi>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  {#if !session.player.name}
    <label class="field">
      {t('class.nameForResults')}<input class="input" autocomplete="off" bind:value={typed} />
    </label>
  {/if}
  {#snippet footer()}
    <button
      class="button"
      onclick={() => dialogs.open(() => import('./StartDialog.svelte'), { list, practice })}
    >
      {t('class.restart')}
    </button>
    <Saving
      primary={toHandIn}
      autofocus={toHandIn}
      label={t('class.saveResults')}
      save={saveResults}
    />
    {#if !finished}
      <button class="button primary" data-autofocus onclick={() => playOn(app, list, practice)}>
        {t('class.goOn')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  section {
    padding: 0.6rem 0.8rem;
  }

  h3 {
    margin-bottom: 0.35rem;
    font-size: 1rem;
  }

  .columns {
    gap: 0.15rem 0.75rem;
  }

  b {
    margin-right: 0.25rem;
  }
</style>
