import { parentPort } from 'node:worker_threads'
import type { Code } from '../../core/game/clue'
import { computerGuess } from '../../core/solver/computer'
import type { Position } from '../../core/solver/position'
import { playTree } from '../../core/solver/tree'

export interface Batch {
  plays: Code[][]
  /** The position is played out, and the worker is free for another. */
  last: boolean
}

const BATCH_SIZE = 250
const port = parentPort!

port.on('message', (position: Position) => {
  const plays: Code[][] = []
  const send = (last: boolean): void => port.postMessage({ plays: plays.splice(0), last })
  for (const play of playTree(position, computerGuess)) {
    if (plays.push(play) === BATCH_SIZE) send(false)
  }
  send(true)
})
