/** A WAV file of one silent sample. */
const SILENCE =
  'data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA=='

/**
 * The first AudioContext holds the page while Chromium starts its audio process. An audio element
 * starts the same process without holding anything.
 */
export function wakeDevice(): Promise<unknown> {
  const audio = new Audio(SILENCE)
  return new Promise((settled) => (audio.onloadeddata = audio.onerror = settled))
}
