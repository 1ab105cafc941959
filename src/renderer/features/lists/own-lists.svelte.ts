import type { Api } from '../../../core/api'
import type { StoredLists } from '../../../core/api/lists'

/** The player's lists, as main last told them. Several dialogs change them, and one shows them. */
export class OwnLists {
  /** null until first loaded. */
  content = $state.raw<StoredLists | null>(null)
  /** What was last done to a list. */
  news = $state('')
  shown = false

  constructor(private readonly api: Api) {}

  async refresh(news?: string): Promise<void> {
    this.content = await this.api.ownLists()
    this.news = news ?? this.news
  }
}
