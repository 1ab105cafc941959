import { join } from 'node:path'
import { makeOnce } from './cache'
import { cacheFolder } from './paths'
import { findProgram, run } from './programs'

/** The checker for GitHub workflows: the system's, or conda-forge's where micromamba can get it. */
export function findActionlint(): string | undefined {
  const installed = findProgram('actionlint')
  if (installed || !findProgram('micromamba')) return installed
  const folder = makeOnce(join(cacheFolder, 'actionlint'), (scratch) => {
    const prefix = join(scratch, 'env')
    run('micromamba', ['create', '--yes', '--prefix', prefix, '-c', 'conda-forge', 'actionlint'])
    return prefix
  })
  return join(folder, 'bin/actionlint')
}
