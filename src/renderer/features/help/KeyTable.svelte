<script lang="ts">
  import { COMMAND_IDS, COMMANDS, labelOf } from '../../../core/commands'
  import type { MessageKey } from '../../../core/text/translator'
  import { useApp } from '../feature'

  const { commands, t } = useApp()
  const BOARD_KEYS = ['leftRight', 'upDown', 'backspace', 'delete', 'space', 'escape'] as const

  const lines: { keys: string[]; does: string; note?: MessageKey }[] = $derived([
    { keys: [t('key.enter'), '#'], does: t('help.enter') },
    ...BOARD_KEYS.map((key) => ({ keys: [t(`key.${key}`)], does: t(`help.${key}`) })),
    ...COMMAND_IDS.flatMap((id) => {
      const { keys, note } = COMMANDS[id]
      return keys ? { keys: keys.map(commands.keyName), does: t(labelOf(id)), note } : []
    }),
    { keys: [t('key.ctrl')], does: t('access.help.silence') },
    {
      keys: ['F8', commands.keyName('Shift+F8'), commands.keyName(`CmdOrCtrl+${t('key.upDown')}`)],
      does: t('access.help.readOn'),
    },
    { keys: [commands.keyName('CmdOrCtrl+R')], does: t('access.help.readAll') },
  ])
</script>

<table class="table">
  <thead>
    <tr><th scope="col">{t('help.key')}</th><th scope="col">{t('help.does')}</th></tr>
  </thead>
  <tbody>
    {#each lines as { keys, does, note }, index (index)}
      <tr>
        <th scope="row">
          <span class="line">
            {#each keys as key (key)}<kbd>{key}</kbd>{/each}
          </span>
        </th>
        <td>
          {does}{#if note}<p class="note">{t(note)}</p>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  p {
    margin: 0;
  }
</style>
