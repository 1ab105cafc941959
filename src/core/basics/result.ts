/** Failures are coded values, so that the window can put each into the player's language. */
export type Result<T, E> = { ok: true; value: T } | { ok: false; error: E }

export function ok<T>(value: T): { ok: true; value: T } {
  return { ok: true, value }
}

export function fail<const E>(error: E): { ok: false; error: E } {
  return { ok: false, error }
}
