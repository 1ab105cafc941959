import type { Shelf } from '../../../core/api/lists'
import { api } from '../../state/api'

/** The player's lists, as main last told them. Several dialogs change them, and one shows them. */
class ShelfView {
  /** null until first loaded. */
  content = $state.raw<Shelf | null>(null)
  /** What was last done to a list. */
  news = $state('')
  shown = false

  async refresh(news = this.news): Promise<void> {
    this.content = await api.ownLists()
    this.news = news
  }
}

export const shelf = new ShelfView()
