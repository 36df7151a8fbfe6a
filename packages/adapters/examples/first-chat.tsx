import { openaiChat } from '@callgate/adapters/openai'
import { createGate, patchToolCalls, type Tool } from '@callgate/core'
import { GateProvider, ToolCallList } from '@callgate/react'
import '@callgate/react/styles.css'
import type OpenAI from 'openai'
import { useState } from 'react'

export function Chat({ openai, model, tools }: { openai: OpenAI; model: string; tools: Tool[] }) {
  const [gate] = useState(() => createGate({ tools, storage: localStorage }))
  const [history] = useState<OpenAI.ChatCompletionMessageParam[]>([])
  const [lines, setLines] = useState<Record<string, string>>({})
  const [draft, setDraft] = useState('')
  const [running, setRunning] = useState<AbortController>()
  const write = (text: string, id: string = crypto.randomUUID()) =>
    setLines((all) => ({ ...all, [id]: (all[id] ?? '') + text }))

  async function takeTurn(signal: AbortSignal): Promise<boolean> {
    const group = crypto.randomUUID()
    write('', group)
    const messages = await patchToolCalls(history, { format: openaiChat })
    const tools = openaiChat.tools(gate.getTools())
    const request = { model, messages, ...(tools.length > 0 && { tools }), stream: true } as const
    const stream = await openai.chat.completions.create(request, { signal })
    const turn = openaiChat.read(stream, { onText: (text) => write(text, group) })
    history.push(...turn.messages(await gate.ingest(turn, { group, signal })))
    return turn.continues && !signal.aborted
  }

  async function send() {
    const controller = new AbortController()
    setRunning(controller)
    history.push({ role: 'user', content: draft })
    write(draft)
    setDraft('')
    try {
      while (await takeTurn(controller.signal));
    } catch (error) {
      if (!controller.signal.aborted) write(String(error))
    }
    setRunning(undefined)
  }

  return (
    <GateProvider gate={gate}>
      {Object.entries(lines).map(([id, text]) => (
        <div key={id}>
          {text && <p>{text}</p>}
          <ToolCallList group={id} />
        </div>
      ))}
      <input aria-label="Message" value={draft} onChange={(event) => setDraft(event.target.value)} />
      <button onClick={send} disabled={!!running || !draft}>
        Send
      </button>
      <button onClick={() => running?.abort()}>Stop</button>
    </GateProvider>
  )
}
