// The page for the views' browser tests: a real gate, its list and its settings.
import { createGate, type CallEvent, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { createRoot } from 'react-dom/client'
import { GateProvider, ToolCallList, ToolSettings } from '../../index.js'
import '../../styles.css'

let result: unknown
const handler = (): unknown => result
const tools: Tool[] = [
  { name: 'read', handler },
  { name: 'write', kind: 'write', handler },
  { name: 'shell', kind: 'shell', handler },
  { name: 'wipe', confirmAlwaysAllow: 'This erases everything.', handler },
]
const gate = createGate({
  tools,
  matchers: [shellMatcher],
  modes: { read: 'always-allow' },
  rules: [{ action: 'allow', tool: 'shell', match: { command: { command: 'git status' } } }],
  storage: localStorage,
})

const frame = (): Promise<unknown> => new Promise(requestAnimationFrame)

const app = {
  gate,
  frame,
  addTool: (tool: Tool): void => gate.setTools([...tools, tool]),
  ask: (name: string, args: unknown): void => void gate.run({ name, args }),
  async returns(value: unknown): Promise<void> {
    result = value
    await gate.run({ name: 'read', args: {} })
  },
  /** Streams arguments a part each frame, once `ready` holds, and calls `onFrame` after each. */
  stream(text: string, perFrame: number, ready: () => boolean, onFrame: () => void): void {
    async function* events(): AsyncGenerator<CallEvent> {
      yield { type: 'start', ref: 'a', name: 'write' }
      while (!ready()) await frame()
      for (let at = 0; at < text.length; at += perFrame) {
        yield { type: 'delta', ref: 'a', text: text.slice(at, at + perFrame) }
        await frame()
        onFrame()
      }
      yield { type: 'end', ref: 'a' }
    }
    void gate.ingest(events())
  },
  /** The numbers of the `#123;` markers that the open viewer has in sight, in order. */
  inSight(): number[] {
    const viewer = document.querySelector('[data-cg-part=viewer]')!
    const { top, bottom } = viewer.getBoundingClientRect()
    const walker = document.createTreeWalker(viewer, NodeFilter.SHOW_TEXT)
    const range = document.createRange()
    const numbers: number[] = []
    while (walker.nextNode()) {
      for (const match of walker.currentNode.textContent!.matchAll(/#(\d+);/g)) {
        range.setStart(walker.currentNode, match.index)
        range.setEnd(walker.currentNode, match.index + 1)
        const box = range.getBoundingClientRect()
        if (box.top >= top - 1 && box.bottom <= bottom + 1) numbers.push(Number(match[1]))
      }
    }
    return numbers
  },
}

/** What a test can call in the page, as `app`. */
export type App = typeof app
Object.assign(window, { app })

createRoot(document.querySelector('main')!).render(
  <GateProvider gate={gate}>
    <ToolCallList />
    {location.hash === '#settings' && <ToolSettings />}
  </GateProvider>,
)
