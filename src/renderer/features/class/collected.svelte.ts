import type { Marks } from '../../../core/class/marks'
import type { Message } from '../../../core/text/translator'

/** The pupils' files that the teacher has opened. More can be dropped while their table is shown. */
export class Collected {
  results = $state.raw<Marks[]>([])
  unreadable = $state.raw<Message[]>([])
  shown = false
}
