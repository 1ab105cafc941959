/** What the board asks of the coach. It is loaded with the board, so the solver must not be. */
class Coach {
  /** The rows that prove the hint. */
  lit: readonly number[] = $state.raw([])

  async nextHint(): Promise<void> {}
  toggleNotes(): void {}
  /** True keeps the guess from being played this time. */
  stopsSlip(_guess: string): boolean {
    return false
  }
  /** A symbol was typed or clicked. True takes it for a note instead of the row. */
  takeSymbol(_symbol: string): boolean {
    return false
  }
  /** A field of a played row was clicked. True takes the click for a note. */
  takeField(_row: number, _field: number): boolean {
    return false
  }
  /** A key on the board, without Ctrl. True keeps it from the board. */
  takeKey(_event: KeyboardEvent): boolean {
    return false
  }
  /** What a screen reader says after a key's name. */
  describeNote(_symbol: string): string | undefined {
    return undefined
  }
}

export const coach = new Coach()
