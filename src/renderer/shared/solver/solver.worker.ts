import { QUESTIONS, type Question } from '../../../core/questions'

addEventListener('message', ({ data }: MessageEvent<{ name: Question; input: never }>) => {
  postMessage(QUESTIONS[data.name](data.input))
})
