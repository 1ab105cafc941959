import { BrowserWindow, type WebContents } from 'electron'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { Paper } from '../../core/country'
import { SAFE_PREFERENCES } from '../window/hardening'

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
