import { createSubscriber } from 'svelte/reactivity'

// A timer set for midnight would be late after the computer has slept.
const everySecond = createSubscriber((update) => {
  const timer = setInterval(update, 1000)
  return () => clearInterval(timer)
})

/** The time, for a view that is to follow it. */
export function now(): Date {
  everySecond()
  return new Date()
}
