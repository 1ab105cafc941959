import type { ElectronApplication, Page } from '@playwright/test'

/** Drops files on the window, by name. */
export async function drop(page: Page, files: Record<string, Buffer>) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer()
      for (const { name, bytes } of all) transfer.items.add(new File([new Uint8Array(bytes)], name))
      return transfer
    },
    Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] })),
  )
  await page.dispatchEvent('body', 'drop', { dataTransfer })
}

/** Answers the save dialog from now on. */
export async function willSave(app: ElectronApplication, path: string) {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, path)
}
