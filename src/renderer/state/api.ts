import type { Api } from '../../core/api'

declare global {
  interface Window {
    pinwise: Api
  }
}

export const api: Api = window.pinwise

export const IS_MAC = navigator.platform.startsWith('Mac')
