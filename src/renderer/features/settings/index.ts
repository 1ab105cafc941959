import { COMMANDS, labelOf, type Toggle } from '../../../core/commands'
import { ZOOM_STEPS } from '../../../core/settings'
import type { App, Feature } from '../feature'

export function settings({ api, session, dialogs, notices, speech, game, t }: App): Feature {
  function toggle(setting: Toggle): void {
    const on = !session.settings[setting]
    void session.change({ [setting]: on })
    const command = t(labelOf(setting))
    const { note } = COMMANDS[setting]
    if (on && note) report(t('command.switchedOnWithNote', { command, note: t(note) }))
    else report(t(on ? 'command.switchedOn' : 'command.switchedOff', { command }))
  }

  function zoom(factor: number = session.settings.zoom): void {
    void session.change({ zoom: factor })
    report(t('command.zoomed', { zoom: factor }))
  }

  function report(text: string): void {
    if (dialogs.isOpen) speech.say(text)
    else game.showRemark(text)
  }

  async function dataFolder(): Promise<void> {
    const chosen = await api.chooseDataFolder()
    if (!chosen.ok) return notices.add(chosen.error)
    if (chosen.value)
      await dialogs.open(() => import('./FolderDialog.svelte'), { folder: chosen.value })
  }

  return {
    commands: {
      dataFolder,
      settings: () => dialogs.open(() => import('./SettingsDialog.svelte')),
      tips: () => toggle('tips'),
      keyboard: () => toggle('keyboard'),
      speech: () => toggle('speech'),
      shortSpeech: () => toggle('shortSpeech'),
      sounds: () => toggle('sounds'),
      zoomIn: () => zoom(ZOOM_STEPS.find((step) => step > session.settings.zoom)),
      zoomOut: () => zoom(ZOOM_STEPS.findLast((step) => step < session.settings.zoom)),
      zoomReset: () => zoom(1),
    },
  }
}
