<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg'
  import Dumbbell from 'lucide-static/icons/dumbbell.svg'
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import Users from 'lucide-static/icons/users.svg'
  import { stampOf } from '../../../core/basics/stamp'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { followDueWords } from '../../shared/due-words.svelte'
  import { now } from '../../shared/now'
  import GamePicture from '../../shared/setup/GamePicture.svelte'
  import { useApp } from '../feature'
  import Place from '../Place.svelte'
  import Choice from './Choice.svelte'
  import Choices from './Choices.svelte'
  import Continue from './Continue.svelte'
  import { SHELVES, usualGame, type Shelf } from './shelves'
  import Today from './Today.svelte'

  const { close }: DialogProps = $props()
  const app = useApp()
  const { commands, dialogs, session, t } = app
  const date = $derived(stampOf(now()).date)
  const dueWords = followDueWords(app)
</script>

<Dialog title={t('command.home')} size="broad" {close}>
  <Today {date} />
  <Continue {date} />
  <Choices title={t('home.games')}>
    {#each Object.keys(SHELVES) as Shelf[] as shelf (shelf)}
      <Choice
        label={t(`home.shelf.${shelf}`)}
        notes={[t(`home.shelfNote.${shelf}`)]}
        onclick={() => dialogs.open(() => import('./ShelfDialog.svelte'), { shelf })}
      >
        <GamePicture setup={session.complete({ game: usualGame(app, shelf) })} />
      </Choice>
    {/each}
    <Choice
      label={t('home.together')}
      notes={[t('home.togetherNote')]}
      onclick={() => dialogs.open(() => import('./TogetherDialog.svelte'))}
    >
      <GamePicture><Users /></GamePicture>
    </Choice>
  </Choices>
  <Choices title={t('home.learn')} width={14}>
    <Choice label={t('command.train')} onclick={() => commands.run('train')}>
      {#snippet icon()}<Dumbbell />{/snippet}
      {#snippet note()}<Place name="level" />{/snippet}
    </Choice>
    <Choice
      label={t('train.choice')}
      notes={[t('command.training')]}
      onclick={() => commands.run('training')}
    >
      {#snippet icon()}<GraduationCap />{/snippet}
    </Choice>
    <Choice
      label={t('command.ownLists')}
      notes={[dueWords() ? t('practice.due', { count: dueWords() }) : t('home.ownListsNote')]}
      due={dueWords() > 0}
      onclick={() => commands.run('ownLists')}
    >
      {#snippet icon()}<BookOpen />{/snippet}
    </Choice>
  </Choices>
</Dialog>
