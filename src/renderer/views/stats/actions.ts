export async function exportCsv(): Promise<void> {}
export async function importCsv(): Promise<void> {}
