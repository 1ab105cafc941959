import { BrowserWindow, type WebContents } from 'electron'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { Paper } from '../../core/country'
import { SAFE_PREFERENCES } from '../window/hardening'
import type { Page } from './page'

async function withPage<Made>(
  html: string,
  make: (page: WebContents) => Promise<Made>,
): Promise<Made> {
  const webPreferences = { ...SAFE_PREFERENCES, javascript: false }
  const window = new BrowserWindow({ show: false, webPreferences })
  try {
    await window.loadURL(`data:text/html;base64,${Buffer.from(html).toString('base64')}`)
    return await make(window.webContents)
  } finally {
    window.destroy()
  }
}

/** Printed on both sides, the answers begin a sheet of their own. Chromium knows no `break-before: recto`. */
export async function layOut(page: Page, paper: Paper, answers: boolean): Promise<string> {
  if (!answers) return page('none')
  const pdf = (await toPdf(page('none'), paper)).toString('latin1')
  const pages = pdf.match(/\/Type \/Page\b/g)?.length ?? 0
  return page(pages % 2 === 1 ? 'afterBlank' : 'next')
}

export function toPdf(html: string, pageSize: Paper): Promise<Buffer> {
  const options = { pageSize, printBackground: true, generateTaggedPDF: true }
  return withPage(html, (page) => page.printToPDF(options))
}

/** False if the player cancels. */
export function toPrinter(html: string, pageSize: Paper): Promise<Reply<boolean>> {
  return withPage(html, (page) => {
    const { promise, resolve } = Promise.withResolvers<Reply<boolean>>()
    page.print({ pageSize, printBackground: true }, (printed, cause) => {
      if (printed || /cancel/i.test(cause)) resolve(ok(printed))
      else resolve(fail({ key: 'sheet.cannotPrint', values: { cause } }))
    })
    return promise
  })
}
