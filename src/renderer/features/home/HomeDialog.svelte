<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg'
  import Bot from 'lucide-static/icons/bot.svg'
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import KeyRound from 'lucide-static/icons/key-round.svg'
  import Puzzle from 'lucide-static/icons/puzzle.svg'
  import Send from 'lucide-static/icons/send.svg'
  import Users from 'lucide-static/icons/users.svg'
  import { labelOf } from '../../../core/commands'
  import { FAMILIES, type Family } from '../../../core/game/games'
  import { stampOf } from '../../../core/basics/stamp'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { now } from '../../shared/now'
  import GamePicture from '../../shared/setup/GamePicture.svelte'
  import { useApp } from '../feature'
  import Continue from './Continue.svelte'
  import { firstChoice } from './families'
  import Today from './Today.svelte'

  const { close }: DialogProps = $props()
  const app = useApp()
  const { commands, dialogs, session, t } = app

  const WAYS = [
    ['puzzles', Puzzle],
    ['lessons', GraduationCap],
    ['twoPlayers', Users],
    ['computerGuesses', Bot],
    ['ownLists', BookOpen],
  ] as const

  const CODES = [
    ['challenge', Send],
    ['enterCode', KeyRound],
  ] as const

  const date = $derived(stampOf(now()).date)

  function choose(family: Family): Promise<void> {
    if (family === 'custom') return dialogs.open(() => import('./CustomDialog.svelte'))
    return dialogs.open(() => import('./FamilyDialog.svelte'), { family })
  }
</script>

<Dialog title={t('command.home')} size="broad" {close}>
  <Today {date} />
  <Continue {date} />
  <section aria-labelledby="home-games">
    <h3 id="home-games">{t('home.games')}</h3>
    <div class="games">
      {#each FAMILIES as family (family)}
        <button class="card" onclick={() => choose(family)}>
          <GamePicture setup={session.complete({ game: firstChoice(app, family).id })} />
          {t(`family.${family}`)}
        </button>
      {/each}
      {#each WAYS as [id, Icon] (id)}
        <button class="card" onclick={() => commands.run(id)}>
          <GamePicture><Icon /></GamePicture>
          {t(labelOf(id))}
        </button>
      {/each}
    </div>
  </section>
  <div class="line codes">
    {#each CODES as [id, Icon] (id)}
      <button class="button" onclick={() => commands.run(id)}><Icon />{t(labelOf(id))}</button>
    {/each}
  </div>
</Dialog>

<style>
  section {
    display: grid;
    gap: 0.35rem;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
    gap: 0.55rem;
  }

  .card {
    display: grid;
    align-content: start;
    gap: 0.35rem;
    padding: 0.35rem 0.35rem 0.45rem;
    font-weight: 700;
    line-height: 1.1;
  }

  .card:hover {
    border-color: var(--line-strong);
    background: var(--sunken);
  }

  .codes {
    justify-content: center;
  }
</style>
