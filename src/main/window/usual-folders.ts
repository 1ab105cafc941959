import { app } from 'electron'
import { readdir, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, extname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Translator } from '../../core/text/translator'

/** A network drive that is out of reach may take a minute to say so. */
const PATIENCE_MS = 2000
const MAX_SUBFOLDERS = 100
const USUAL = ['documents', 'desktop', 'downloads'] as const

export interface Folder {
  path: string
  name: string
}

function orElse<Value>(work: Promise<Value>, fallback: Value): Promise<Value> {
  return Promise.race([work.catch(() => fallback), pause(PATIENCE_MS, fallback, { ref: false })])
}

/** Those that exist, the likeliest first. `recent` is where the last file was. */
export async function usualFolders(t: Translator, recent?: string): Promise<Folder[]> {
  const home = { path: homedir(), name: t('files.folder.home') }
  const named = USUAL.flatMap((place) => {
    const path = pathOf(place)
    return path ? { path, name: t(`files.folder.${place}`) } : []
  })
  const drives = (await drivePaths()).map((path) => ({
    path,
    name: t('files.folder.drive', { name: basename(path) || path.slice(0, 2) }),
  }))
  const all = [...named, home, ...drives]
  const first = all.find(({ path }) => path === recent)
  if (recent) all.unshift(first ?? { path: recent, name: basename(recent) || recent })
  const unique = all.filter(({ path }, at) => all.findIndex((one) => one.path === path) === at)
  const exist = await Promise.all(unique.map(({ path }) => isFolder(path)))
  return unique.filter((_, at) => exist[at])
}

/** Where one of the system's dialogs opens. */
export async function firstFolder(recent?: string): Promise<string> {
  for (const path of [recent, ...USUAL.map(pathOf)]) if (path && (await isFolder(path))) return path
  return homedir()
}

function pathOf(place: (typeof USUAL)[number]): string | undefined {
  try {
    const path = app.getPath(place)
    // Linux gives the home folder for one that its settings do not name.
    return path === homedir() ? join(path, `D${place.slice(1)}`) : path
  } catch {
    // Windows throws where the folder is redirected and out of reach.
    return undefined
  }
}

function isFolder(path: string): Promise<boolean> {
  return orElse(
    stat(path).then((found) => found.isDirectory()),
    false,
  )
}

/** Where a USB stick may be. */
async function drivePaths(): Promise<string[]> {
  if (process.platform === 'win32') return [...'DEFGHIJKLMNOPQRSTUVWXYZ'].map((one) => `${one}:\\`)
  const user = basename(homedir())
  const mounts = ['/Volumes', `/media/${user}`, `/run/media/${user}`]
  return (await Promise.all(mounts.map(subfoldersOf))).flat()
}

async function subfoldersOf(path: string): Promise<string[]> {
  const entries = await orElse(readdir(path, { withFileTypes: true }), [])
  return entries
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .slice(0, MAX_SUBFOLDERS)
    .map(({ name }) => join(path, name))
}

/** These folders, and then the folders directly in them. */
export async function withInner(folders: Folder[], t: Translator): Promise<Folder[]> {
  const inner = await Promise.all(
    folders.map(async ({ path, name: folder }) =>
      (await subfoldersOf(path))
        .filter((one) => !folders.some((usual) => usual.path === one))
        .map((one) => ({ path: one, name: t('files.folder.in', { name: basename(one), folder }) })),
    ),
  )
  return [...folders, ...inner.flat()]
}

/** Those of the folders that hold such files. Newest first. */
export async function foldersWith(
  endings: string[],
  folders: Folder[],
): Promise<(Folder & { files: string[] })[]> {
  const listed = await Promise.all(
    folders.map(async (folder) => ({
      folder,
      files: await orElse(filesIn(folder.path, endings), []),
    })),
  )
  return listed
    .filter(({ files }) => files.length > 0)
    .sort((a, b) => b.files[0]!.time - a.files[0]!.time)
    .map(({ folder, files }) => ({ ...folder, files: files.map(({ name }) => name) }))
}

async function filesIn(path: string, endings: string[]): Promise<{ name: string; time: number }[]> {
  // Office and macOS leave helper files beside the real ones.
  const fitting = (await readdir(path)).filter(
    (name) => !/^(\.|~\$)/.test(name) && endings.includes(extname(name).slice(1).toLowerCase()),
  )
  const found = await Promise.all(fitting.map((name) => stat(join(path, name)).catch(() => null)))
  return fitting
    .flatMap((name, at) => (found[at]?.isFile() ? { name, time: found[at].mtimeMs } : []))
    .sort((a, b) => b.time - a.time)
}
