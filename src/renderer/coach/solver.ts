import type { Answer, Input, Question } from '../../core/solver/questions'

interface Waiting {
  resolve: (answer: never) => void
  reject: (cause: Error) => void
}

/** The solver, in a worker that starts with the first question. Answers come in order. */
export class Solver {
  private worker: Worker | undefined
  private waiting: Waiting[] = []

  /** If the question is cancelled, the promise never settles, so that nothing stale is shown. */
  ask<Name extends Question>(name: Name, input: Input<Name>): Promise<Answer<Name>> {
    this.worker ??= this.start()
    this.worker.postMessage({ name, input })
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }))
  }

  /** A worker in the middle of a search hears nothing, so it is ended. An idle one stays warm. */
  cancel(): void {
    if (this.waiting.length > 0) this.stop()
  }

  stop(): void {
    this.worker?.terminate()
    this.worker = undefined
    this.waiting = []
  }

  private start(): Worker {
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data as never)
    worker.onerror = (event) => {
      event.preventDefault()
      const { waiting } = this
      this.stop()
      for (const { reject } of waiting) reject(new Error(`The solver failed: ${event.message}`))
    }
    return worker
  }
}
