import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CHANNELS, VERB_NAMES } from '../core/api/channels'

type Listener = (value: unknown) => void

const listeners = new Set<{ name: string; listener: Listener }>()

ipcRenderer.on(CHANNELS.event, (_event, name: string, value: unknown) => {
  for (const entry of [...listeners]) if (entry.name === name) entry.listener(value)
})

function on(name: string, listener: Listener): () => void {
  const entry = { name, listener }
  listeners.add(entry)
  return () => void listeners.delete(entry)
}

const dropped = new Set<string>()

function pathOf(file: File): string {
  const path = webUtils.getPathForFile(file)
  dropped.add(path)
  return path
}

/** One verb takes paths, and only those of files that the player has dropped. */
async function call(name: string, argument: unknown): Promise<unknown> {
  const paths = name === 'readClassFiles' && Array.isArray(argument) ? argument : []
  if (paths.some((path) => typeof path === 'string' && !dropped.has(path)))
    throw new Error(`Refused ${name}: no such file was dropped`)
  return ipcRenderer.invoke(CHANNELS.call, name, argument)
}

const verbs = Object.values(VERB_NAMES)
  .flat()
  .map((name) => [name, (argument: unknown) => call(name, argument)])

contextBridge.exposeInMainWorld('pinwise', { ...Object.fromEntries(verbs), on, pathOf })
