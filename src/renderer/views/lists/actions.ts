export async function importDropped(_file: File): Promise<void> {}
