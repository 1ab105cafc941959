<script lang="ts">
  import CircleCheck from 'lucide-static/icons/circle-check.svg'
  import { LESSON_IDS, type LessonId } from '../../../core/lessons/lessons'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'

  const { start, close }: { start: (id: LessonId) => unknown } & DialogProps = $props()
  const { api, session, t } = useApp()
</script>

{#await api.facts(session.player.id) then { lesson }}
  {const done = new Set(lesson.map(({ value }) => value.id))}
  {const next = LESSON_IDS.find((id) => !done.has(id))}
  <Dialog title={t('command.lessons')} description={t('lesson.about')} {close}>
    <ol>
      {#each LESSON_IDS as id, index (id)}
        {const values = $derived({ number: index + 1, name: t(`lesson.name.${id}`) })}
        <li>
          <button
            class={['card', { next: id === next }]}
            aria-label={t(done.has(id) ? 'lesson.entryDone' : 'lesson.entry', values)}
            data-autofocus={id === next || undefined}
            onclick={() => start(id)}
          >
            <b>{values.number}</b><span>{values.name}</span>{#if done.has(id)}<CircleCheck />{/if}
          </button>
        </li>
      {/each}
    </ol>
  </Dialog>
{/await}

<style>
  ol {
    display: grid;
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: grid;
    grid-template-columns: 1.5rem 1fr auto;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    padding: 0.5rem 0.7rem;
    font-weight: 650;
    text-align: start;
  }

  button:hover {
    border-color: var(--line-strong);
  }

  button > :global(svg) {
    color: var(--accent);
  }

  .next {
    border-color: var(--gold-edge);
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
