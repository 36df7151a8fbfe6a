import { patchToolCalls, type Call, type Gate, type Tool } from '@callgate/core'
import { addEntry, lastTurn, newId, updateEntry, type ChatStore } from '../chat/chat.js'
import { FORMATS, type Model } from '../models/model.js'
import { isStandIn } from '../tools/stand-in.js'
import { historyFor } from './history.js'

/** What the loop needs. `createGate` gives one, and so does a gate server's `conversation`. */
export interface AgentGate extends Pick<Gate, 'ingest' | 'settled' | 'remove'> {
  getTools(): Tool[] | Promise<Tool[]>
  getCalls(): Call[] | Promise<Call[]>
}

export interface Run {
  chat: ChatStore
  gate: AgentGate
  model: Model
  signal: AbortSignal
}

const MAX_TURNS = 25

/** Asks the model, lets the gate see to its calls, and asks again with the results until it has no more. */
export async function agentLoop({ chat, gate, model, signal }: Run): Promise<void> {
  const format = FORMATS[model.format]

  for (let turns = 0; !signal.aborted; turns++) {
    const id = beginTurn(chat, model)
    if (turns === MAX_TURNS) throw new Error(`Paused after ${MAX_TURNS} turns in a row. Retry to carry on.`)

    // 1. Send the history. Repair gives a result to any call that a crash left without one.
    const history = historyFor(model.format, chat.getState().entries, await gate.getCalls())
    const messages = await patchToolCalls(history, { format })
    const tools = format.tools((await gate.getTools()).filter((tool) => !isStandIn(tool)))
    chat.setState({ lastRequest: messages })
    const response = await model.request({ messages, tools, signal, scenario: chat.getState().scenario })

    // 2. Read the reply. It is saved when its stream ends, so that a reload keeps an open question.
    const turn = format.read(response, {
      onText: append(chat, id, 'text'),
      onReasoning: append(chat, id, 'reasoning'),
    })
    const saved = turn.reply.then((reply) => updateEntry(chat, id, { status: 'waiting', messages: reply }))

    // 3. The gate shows each call, asks where policy says to, and runs what is allowed.
    const calls = await gate.ingest(turn, { group: id, signal })
    await saved
    if (!signal.aborted && !turn.finishReason && calls.every(isCutShort)) {
      throw new Error('The connection dropped before the reply was complete.')
    }

    // 4. The reply and exactly one result for each call join the history, however the calls ended.
    updateEntry(chat, id, { status: signal.aborted ? 'stopped' : 'done', messages: turn.messages(calls) })
    if (!turn.continues) return
  }
}

/** Picks up after a reload or a restart: waits for the last turn's calls, then goes on with the loop. */
export async function resumeLoop(run: Run): Promise<void> {
  const { chat, gate, signal } = run
  const { id, status, format, messages } = lastTurn(chat.getState())!
  if (status === 'streaming') throw new Error('The reply was cut off by a reload or a restart.')

  const results = FORMATS[format].results(await gate.settled({ group: id, signal }))
  updateEntry(chat, id, { status: signal.aborted ? 'stopped' : 'done', messages: [...messages, ...results] })
  if (results.length > 0) await agentLoop(run)
}

function beginTurn(chat: ChatStore, { name: author, format, recorded }: Model): string {
  const id = newId()
  const empty = { text: '', reasoning: '', messages: [] }
  addEntry(chat, { role: 'assistant', id, status: 'streaming', author, format, recorded, ...empty })
  return id
}

function append(chat: ChatStore, id: string, field: 'text' | 'reasoning'): (delta: string) => void {
  let text = ''
  return (delta) => updateEntry(chat, id, { [field]: (text += delta) })
}

const isCutShort = (call: Call): boolean => call.error?.code === 'incomplete-arguments'
