import { randomInt } from 'node:crypto'
import type { sheetVerbs } from '../../core/api/sheets'
import type { Handlers } from '../../core/api/verb'
import type { Context } from '../ipc/context'
import { saveFile } from '../lists/dialogs'
import { layOut, toPdf, toPrinter } from './paper'

const random = (bound: number): number => randomInt(bound)

export function createSheetHandlers(context: Context): Handlers<typeof sheetVerbs> {
  return {
    async saveSheet({ content, paper, answers }) {
      const { makeSheet } = await import('./content')
      const sheet = await makeSheet(content, context, random)
      if (!sheet.ok) return sheet
      const pdf = await toPdf(await layOut(sheet.value.page, paper, answers), paper)
      return saveFile(
        context,
        { title: 'sheet.save', stem: sheet.value.name, kinds: [['sheet.filter', ['pdf']]] },
        () => pdf,
      )
    },
    async printSheet({ content, paper, answers }) {
      const { makeSheet } = await import('./content')
      const sheet = await makeSheet(content, context, random)
      if (!sheet.ok) return sheet
      const html = await layOut(sheet.value.page, paper, answers)
      context.send('fileDialog', { key: 'sheet.printDialog' })
      return toPrinter(html, paper)
    },
  }
}
