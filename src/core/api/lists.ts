import * as z from 'zod'
import { verb, type Reply } from './verb'

export interface OwnList {
  name: string
  language: string
  words: string[]
}

export const listVerbs = {
  loadOwnList: verb(z.string()).gives<Reply<OwnList>>(),
}
