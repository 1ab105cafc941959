import type { Reply } from '../../../core/api/verb'
import { checkName } from '../../../core/players'
import { fail } from '../../../core/result'
import { nameFaultMessage } from '../../../core/text/names'

export function checkFirstName(typed: string): Reply<string> {
  const name = checkName(typed)
  return name.ok ? name : fail(nameFaultMessage(name.error))
}
