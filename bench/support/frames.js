// Node has no animation frames, so the benchmark supplies them and says when one passes.
import { DELTAS_PER_FRAME } from './inputs.js'

let waiting = []

// A callback serves as its own id.
globalThis.requestAnimationFrame = (callback) => (waiting.push(callback), callback)
globalThis.cancelAnimationFrame = (id) => (waiting = waiting.filter((callback) => callback !== id))

/** How many callbacks wait for the next frame. */
export const waitingForFrame = () => waiting.length

export function passFrame() {
  const due = waiting
  waiting = []
  for (const callback of due) callback(0)
}

/** The async iterator that every contestant reads. */
export async function* stream(items, onFrame = passFrame) {
  for (let index = 0; index < items.length; index++) {
    yield items[index]
    if ((index + 1) % DELTAS_PER_FRAME === 0) onFrame()
  }
}
