// What the page costs with no library: plain finished cards, the typing, and a stream that nothing draws.
import { createRoot } from 'react-dom/client'
import { SHAPES, toDeltas } from '../../support/inputs.js'
import { afterPaint, Composer, inputDelays, paced } from './chat.jsx'

let deltas

globalThis.bench = {
  inputDelays,
  prepareStream({ calls, shape, size }) {
    deltas = toDeltas(SHAPES[shape](size))
    createRoot(document.getElementById('root')).render(
      <>
        <Composer />
        {Array.from({ length: calls }, (_, index) => (
          <div key={index} data-card>
            write: output-available
          </div>
        ))}
        <div data-card>{deltas.slice(0, 4).join('')}</div>
      </>,
    )
  },
  async stream(limitMs) {
    const progress = { sent: 0, isStopped: false }
    setTimeout(() => (progress.isStopped = true), limitMs)
    for await (const delta of paced(deltas, progress)) void delta
    await afterPaint()
    return progress.sent
  },
}
