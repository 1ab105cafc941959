import { COMMANDS, isEnabled, labelOf, type CommandId, type Situation } from '../../core/commands'
import { keyName } from '../../core/wording/names'
import { leaderOf, type App } from '../features/feature'
import type { Commands } from '../shared/services'

export const IS_MAC = navigator.platform.startsWith('Mac')

/** Runs each command of the table through the feature that has its action. */
export function createCommands(app: Pick<App, 't' | 'table' | 'dialogs' | 'features'>): Commands {
  const { t, table, dialogs, features } = app
  /** Commands under way, so that a second F1 does not open Help over Help. */
  const running = new Set<CommandId>()

  const commands: Commands = {
    async run(id, subject) {
      const inDialog = dialogs.actionFor(id)
      if (inDialog) return inDialog()
      if (subject === undefined && !commands.isEnabled(id)) return
      if (running.has(id) && dialogs.isOpen) return
      const leader = table.play && leaderOf(features, table.play)
      const action =
        leader?.commands?.[id] ?? features.find(({ commands }) => commands?.[id])?.commands?.[id]
      running.add(id)
      try {
        await action?.(subject)
      } finally {
        running.delete(id)
      }
    },
    isEnabled: (id) => isEnabled(id, table.situation),
    whyNot(id) {
      const { situation } = table
      const wouldBe = (change: Partial<Situation>): boolean =>
        isEnabled(id, { ...situation, ...change })
      const command = t(labelOf(id))
      if (wouldBe({})) return t('cannot.dialog', { command })
      if (wouldBe({ played: true })) return t('cannot.noRow', { command })
      if (!wouldBe({ playing: !situation.playing, played: true }))
        return t('cannot.game', { command })
      return t(situation.playing ? 'cannot.playing' : 'cannot.over', { command })
    },
    keyName: (accelerator) => keyName(t, accelerator, IS_MAC),
    keyOf(id) {
      const key = COMMANDS[id].keys?.[0]
      return key ? commands.keyName(key) : ''
    },
    tooltip(id) {
      const { note } = COMMANDS[id]
      const command = t(labelOf(id))
      const key = commands.keyOf(id)
      const more = note && t(note)
      const name = key ? t('command.withKey', { command, key }) : command
      return {
        title: [name, more].filter(Boolean).join('\n'),
        'aria-description': [key, more].filter(Boolean).join('. '),
      }
    },
  }
  return commands
}
