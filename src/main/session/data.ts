import { app } from 'electron'
import { basename, join } from 'node:path'
import type { dataVerbs } from '../../core/api/data'
import type { Handlers } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { inWholePercents } from '../disk/progress'
import type { Context } from '../ipc/context'
import { bring } from '../storage/bring'
import { findBackups, restore } from '../storage/clearing'
import { namesIn } from '../storage/data-folder'
import { DATA_FOLDER, foldersOf, rememberChoice, type Folders } from '../storage/folders'
import { isInUse } from '../storage/lock'
import { isOlderData } from '../storage/migrate/older-files'
import { chooseFolder } from '../window/file-dialogs'

export function createDataHandlers(context: Context): Handlers<typeof dataVerbs> {
  const { storage, history } = context
  let chosen: Folders | undefined

  return {
    async profile() {
      await storage.endWhatIsOver()
      return storage.profile()
    },
    answerStray: ({ id, belongsHere }) => storage.answerStray(id, belongsHere),

    backups() {
      context.send('progress', 0)
      return findBackups(history)
    },
    async restoreBackup(file) {
      context.send('progress', 0)
      const restored = await restore(history, file)
      storage.onArrival()
      return restored
    },

    async chooseDataFolder() {
      const t = await context.translator()
      const picked = await chooseFolder(context, t('data.folder.choose'))
      if (!picked) return ok(null)
      // Our files are not strewn among the player's own.
      const isOurs =
        hasData(picked) || basename(picked) === DATA_FOLDER || namesIn(picked).length === 0
      const found = foldersOf(isOurs ? picked : join(picked, DATA_FOLDER))
      if (!found.ok) return found
      const { data: folder, local } = found.value
      if (local === storage.folders.local)
        return fail({ key: 'data.folder.same', values: { folder } })
      chosen = found.value
      return ok({ path: folder, hasData: hasData(folder) })
    },

    async useDataFolder({ bringData }) {
      if (!chosen) throw new Error('No folder has been chosen')
      const values = { folder: chosen.data }
      if (isInUse(chosen)) return fail({ key: 'cli.inUse', values })
      const progress = inWholePercents((share) => context.send('progress', share))
      const ready = await bring(bringData ? storage : null, chosen, progress)
      if (!ready.ok) return ready
      const { usual } = storage.folders
      if (usual && !(await rememberChoice(usual, chosen.data))) {
        return fail({ key: 'data.folder.notKept', values })
      }
      // A portable package is started by its own file, not by the program that it unpacks.
      const { APPIMAGE, PORTABLE_EXECUTABLE_FILE } = process.env
      const execPath =
        (app.isPackaged && (APPIMAGE ?? PORTABLE_EXECUTABLE_FILE)) || process.execPath
      const args = [
        ...(app.isPackaged ? [] : [app.getAppPath()]),
        ...process.argv.filter((flag) => flag === '--no-sandbox'),
        ...(usual ? [] : [`--data-dir=${chosen.data}`]),
      ]
      app.relaunch({ execPath, args })
      context.window()?.close()
      return ok(undefined)
    },
  }
}

function hasData(folder: string): boolean {
  return namesIn(folder).some((name) => name === 'computers' || isOlderData(name))
}
