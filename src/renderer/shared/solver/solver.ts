import type { Answer, Input, Question } from '../../../core/questions'

interface Waiting {
  resolve: (answer: never) => void
  reject: (cause: Error) => void
}

/** An idle worker holds its tables of codes, and a new one starts in a moment. */
const IDLE_MS = 30_000

/** The solver, in a worker that starts with a question and ends when idle. Answers come in order. */
export class Solver {
  private worker: Worker | undefined
  private waiting: Waiting[] = []
  private idle: ReturnType<typeof setTimeout> | undefined

  /** If the question is cancelled, the promise never settles, so that nothing stale is shown. */
  ask<Name extends Question>(name: Name, input: Input<Name>): Promise<Answer<Name>> {
    clearTimeout(this.idle)
    this.worker ??= this.start()
    this.worker.postMessage({ name, input })
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }))
  }

  /** A worker in the middle of a search hears nothing, so it is ended. An idle one stays warm. */
  cancel(): void {
    if (this.waiting.length > 0) this.stop()
  }

  stop(): void {
    clearTimeout(this.idle)
    this.worker?.terminate()
    this.worker = undefined
    this.waiting = []
  }

  private start(): Worker {
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }) => {
      this.waiting.shift()?.resolve(data as never)
      if (this.waiting.length === 0) this.idle = setTimeout(() => this.stop(), IDLE_MS)
    }
    worker.onerror = (event) => {
      event.preventDefault()
      const { waiting } = this
      this.stop()
      for (const { reject } of waiting) reject(new Error(`The solver failed: ${event.message}`))
    }
    return worker
  }
}
