<script lang="ts">
  import { GRADES, isPuzzle } from '../../../core/game/games'
  import { isUntouched } from '../../../core/game/start'
  import { gameName, ruleLine } from '../../../core/wording/names'
  import Chips from '../../shared/controls/Chips.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import GamePicture from '../../shared/setup/GamePicture.svelte'
  import { useApp } from '../feature'
  import { openPuzzle, usualGrade } from './choosing'
  import KindChips from './KindChips.svelte'

  const { close }: DialogProps = $props()
  const app = useApp()
  const { commands, session, table, t } = app
  const id = $props.id()
  const { lastGame } = session.settings

  let kind = $state(isPuzzle(lastGame) ? lastGame : 'puzzle-colours')
  let picked: number | undefined = $state()
  const saved = $derived(table.plays[kind])
  const grade = $derived(picked ?? usualGrade(app, kind))
  const action = $derived(saved?.setup.grade === grade && !isUntouched(saved) ? 'resume' : 'play')
  const grades = $derived(
    Array.from({ length: GRADES.made }, (_, index) => ({
      value: index + 1,
      label: t('puzzle.gradeName', { grade: index + 1 }),
    })),
  )

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    await openPuzzle(app, kind, grade)
  }
</script>

<Dialog title={t('family.puzzle')} description={t('help.puzzle')} {close}>
  <GamePicture setup={{ game: kind }} />
  <form class="stack" {id} onsubmit={play}>
    <KindChips bind:game={kind} />
    <Chips
      label={t('puzzle.grade')}
      options={grades}
      value={grade}
      onchange={(value) => (picked = value)}
    />
  </form>
  <div id="{id}-about">
    <p>{t('puzzle.gradeNeeds', { grade })}</p>
    <p class="note">{ruleLine(t, { game: kind })}</p>
  </div>
  {#snippet footer()}
    <button class="button" onclick={() => commands.run('worksheet')}>
      {t('command.worksheet')}
    </button>
    <button class="button" onclick={() => commands.run('typePuzzle')}>
      {t('command.typePuzzle')}
    </button>
    <button
      class="button primary"
      form={id}
      aria-label={t(`choose.${action}Game`, { game: gameName(t, kind) })}
      aria-describedby="{id}-about"
    >
      {t(`choose.${action}`)}
    </button>
  {/snippet}
</Dialog>
