import { expect, test, vi } from 'vitest'
import type { Profile } from '../../../../src/core/api/session'
import { PageState } from '../../../../src/main/window/page-state'

const profile = {} as Profile
const secret = { setup: { game: 'words-4' }, secrets: ['THIS'] }

test('what comes before the page has started waits for it', () => {
  const send = vi.fn()
  const page = new PageState(send)
  page.launched({ ...secret, language: 'de' }, profile)
  page.launched({ setup: { game: 'custom' } }, profile)
  page.notify({ key: 'data.savedAgain' })
  expect(page.started()).toEqual({
    launch: { setup: { game: 'custom' }, language: 'de' },
    notices: [{ key: 'data.savedAgain' }],
  })
  expect(send).not.toHaveBeenCalled()
})

test('after a crash the page resumes its latest game, in the language chosen since', () => {
  const page = new PageState(vi.fn())
  page.launched({ ...secret, language: 'de', speech: true }, profile)
  page.started()
  page.playing({ game: 'bulls-easy' })
  page.settingsChanged({ language: 'fr' })
  page.crashed()
  page.crashed()
  expect(page.started()).toEqual({
    launch: { setup: { game: 'bulls-easy' }, speech: true },
    notices: [{ key: 'error.crashed' }],
  })
})
