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

const verbs = Object.values(VERB_NAMES)
  .flat()
  .map((name) => [name, (argument: unknown) => ipcRenderer.invoke(CHANNELS.call, name, argument)])

const pathOf = (file: File): string => webUtils.getPathForFile(file)

contextBridge.exposeInMainWorld('pinwise', { ...Object.fromEntries(verbs), on, pathOf })
