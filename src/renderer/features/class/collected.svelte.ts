import type { Results } from '../../../core/class/files'
import type { Message } from '../../../core/text/translator'

/** The pupils' files that the teacher has opened. More can be dropped while their table is shown. */
export class Collected {
  results = $state.raw<Results[]>([])
  unreadable = $state.raw<Message[]>([])
  shown = false
}
