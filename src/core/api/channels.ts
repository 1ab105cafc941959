/** The IPC channels between the preload and main. Apart from the verbs, so as not to load zod. */
export const CHANNELS = {
  verbNames: 'pinwise:verb-names',
  call: 'pinwise:call',
  event: 'pinwise:event',
} as const
