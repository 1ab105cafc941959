import { test } from '@playwright/test'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const UNSHARE = ['--map-root-user', '--mount']

/**
 * A real disk of 1 MB that can be filled or made read-only, also for root, whom permissions do not
 * stop. It is mounted in a namespace of its own, and goes with the process that holds that.
 */
export async function withSmallDisk(
  home: string,
  use: (disk: Awaited<ReturnType<typeof mountDisk>>) => Promise<void>,
) {
  const possible = spawnSync('unshare', [...UNSHARE, 'true']).status === 0
  test.skip(!possible, 'Linux only: needs user namespaces')
  const disk = await mountDisk(join(home, 'disk'))
  try {
    await use(disk)
  } finally {
    disk.release()
  }
}

async function mountDisk(mountPoint: string) {
  mkdirSync(mountPoint)
  const script = 'while read options; do mount $options "$0"; echo $?; done'
  const holder = spawn('unshare', [...UNSHARE, 'sh', '-c', script, mountPoint])
  const answers = createInterface(holder.stdout)
  const mount = async (options: string) => {
    holder.stdin.write(`${options}\n`)
    const [status] = await once(answers, 'line')
    if (status !== '0') throw new Error(`mount ${options} failed: ${holder.stderr.read()}`)
  }
  await mount('-t tmpfs -o size=1m tmpfs')
  const path = `/proc/${holder.pid}/root${mountPoint}`
  const filler = join(path, 'filler')
  return {
    path,
    setReadOnly: (on: boolean) => mount(`-o remount,bind,${on ? 'ro' : 'rw'}`),
    fill() {
      try {
        writeFileSync(filler, Buffer.alloc(2 ** 21))
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error
      }
    },
    free: () => rmSync(filler),
    release: () => holder.stdin.end(),
  }
}
