import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { root } from '../../scripts/setup/paths'
import { expect } from './support/app'
import { isLinux, isMac, test } from './support/packaged'

/** What is inside the package. An AppImage is unpacked; the others leave a folder in dist/. */
function unpack(artifact: string, home: string) {
  if (isLinux) execFileSync(artifact, ['--appimage-extract'], { cwd: home, stdio: 'ignore' })
  const parent = isLinux ? home : dirname(artifact)
  const name = readdirSync(parent).find((entry) =>
    /^(squashfs-root|win.*unpacked|mac.*)$/.test(entry),
  )
  const folder = join(parent, name!)
  return {
    folder,
    program: join(folder, isLinux ? 'pinwise' : isMac ? 'Pinwise.app' : 'Pinwise.exe'),
    resources: join(folder, isMac ? 'Pinwise.app/Contents/Resources' : 'resources'),
  }
}

const languages = readdirSync(join(root, 'wordlists'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name)

test('the fuses are set', async ({ artifact, home }) => {
  const wire = await getCurrentFuseWire(unpack(artifact, home).program)
  const expected = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    EnableEmbeddedAsarIntegrityValidation: '1',
    OnlyLoadAppFromAsar: '1',
  }
  const found = Object.keys(expected).map((fuse) => [
    fuse,
    String.fromCharCode(wire[FuseV1Options[fuse]]),
  ])
  expect(Object.fromEntries(found)).toEqual(expected)
})

test('the package holds what runs, with its notices, and nothing else', ({ artifact, home }) => {
  const { resources } = unpack(artifact, home)
  const files = listPackage(join(resources, 'app.asar'), { isPack: false })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.|[A-Z]$/.test(file))
  const wanted = [
    /^\/(package\.json|LICENSE|resources\/icon-small\.png)$/,
    /^\/out\/(main|preload|renderer|manual)\/.*(?<!\.map|\.ts|\.svelte)$/,
    /^\/wordlists\/\w+\/([\w-]+\.json|NOTICE)$/,
  ]
  expect(files.filter((file) => !wanted.some((pattern) => pattern.test(file)))).toEqual([])
  expect(files).toEqual(
    expect.arrayContaining([
      '/resources/icon-small.png',
      '/out/manual/index.html',
      '/out/manual/licences.html',
      ...languages.flatMap((language) =>
        ['secrets.json', 'guesses.json', 'NOTICE'].map((file) => `/wordlists/${language}/${file}`),
      ),
    ]),
  )
  expect(readdirSync(resources).filter((file) => file.includes('.asar'))).toEqual(['app.asar'])
})

test('the AppImage has its desktop entry, its icon and only our locales (Linux only)', ({
  artifact,
  home,
}) => {
  test.skip(!isLinux)
  const { folder } = unpack(artifact, home)
  const entry = join(folder, 'pinwise.desktop')
  execFileSync('desktop-file-validate', [entry])
  expect(readFileSync(entry, 'utf8').split('\n')).toEqual(
    expect.arrayContaining(['Name=Pinwise', 'Icon=pinwise', 'Categories=Game;LogicGame;']),
  )
  expect(readFileSync(entry, 'utf8')).toMatch(/^MimeType=application\/x-pinwise/m)
  const icon = readFileSync(join(root, 'resources/icon.png'))
  expect(readFileSync(join(folder, 'pinwise.png')).equals(icon)).toBe(true)
  expect(readdirSync(folder)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  )
  const locales = readdirSync(join(folder, 'locales')).map((file) => file.slice(0, 2))
  expect(new Set(locales)).toEqual(new Set(languages))
})
