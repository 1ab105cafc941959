import type { Reply } from '../../../core/api/verb'
import { checkName } from '../../../core/basics/players'
import { fail } from '../../../core/basics/result'
import { nameFaultMessage } from '../../../core/wording/names'

export function checkFirstName(typed: string): Reply<string> {
  const name = checkName(typed)
  return name.ok ? name : fail(nameFaultMessage(name.error))
}
