export type System = 'mac' | 'windows' | 'linux'

export function systemOf(platform: string): System {
  if (platform.startsWith('Mac')) return 'mac'
  return platform.startsWith('Win') ? 'windows' : 'linux'
}

/**
 * The rate to ask of Chromium for so many times the usual speed. Windows counts in steps, of which
 * ten make three times the speed, and Chromium gives it `10 * log10(rate)` without the fraction.
 */
export function rateFor(speed: number, system: System): number {
  if (system !== 'windows') return speed
  const step = Math.round((10 * Math.log(speed)) / Math.log(3))
  return Math.min(10, 10 ** ((step + Math.sign(step) / 2) / 10))
}
