// What both pages share: the composer, the pace of the stream, and the clock on a person's input.
import { useState } from 'react'
import { DELTAS_PER_FRAME } from '../../support/inputs.js'

export const CALLS_PER_MESSAGE = 10
const FRAME_MS = 1000 / 60

export const smallArguments = (index) => ({ path: `src/module-${index}.ts`, content: 'export {}' })

export const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

/** Milliseconds from each key press or click to the paint after it. */
export const inputDelays = []
for (const type of ['keydown', 'click']) {
  addEventListener(
    type,
    ({ timeStamp }) => afterPaint().then(() => inputDelays.push(performance.now() - timeStamp)),
    true,
  )
}

/** Yields a frame's worth of deltas in each task, sixty times a second. A page that lags is waited for. */
export async function* paced(deltas, progress) {
  let due = performance.now()
  for (let index = 0; index < deltas.length && !progress.isStopped; index++) {
    if (index % DELTAS_PER_FRAME === 0) {
      due = Math.max(due + FRAME_MS, performance.now())
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()))
    }
    progress.sent += deltas[index].length
    yield deltas[index]
  }
}

export function Composer() {
  const [text, setText] = useState('')
  const style = { position: 'fixed', top: 8, left: 8, width: 200 }
  return (
    <textarea
      aria-label="Message"
      style={style}
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  )
}
