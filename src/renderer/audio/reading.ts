export function repeatClue(): void {}
export function spellRow(): void {}
export function readDraft(): void {}
export function readStatus(): void {}
