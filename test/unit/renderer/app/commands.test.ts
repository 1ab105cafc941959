import { expect, test, vi } from 'vitest'
import { COMMAND_IDS } from '../../../../src/core/commands'

test('every command has exactly one action', async () => {
  vi.stubGlobal('navigator', { platform: 'Linux' })
  const { createApp } = await import('../../../../src/renderer/app/create-app')
  const { features } = createApp({}).app
  const ids = features.flatMap(({ commands = {} }) => Object.keys(commands))
  expect(ids.sort()).toEqual(COMMAND_IDS.toSorted())
})
