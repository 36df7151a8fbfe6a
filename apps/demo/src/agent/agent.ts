import { addEntry, isBusy, lastTurn, newId, updateEntry, type ChatStore } from '../chat/chat.js'
import { endpointModel, type Endpoint, type Keys } from '../models/endpoint.js'
import type { Model } from '../models/model.js'
import { afterRecording, readRecording, recordedModel } from '../models/recording.js'
import { scriptedModel } from '../models/scripted/scripted-model.js'
import { agentLoop, resumeLoop, type AgentGate, type Run } from './agent-loop.js'
import type { AgentCommand } from './command.js'
import { describeFailure } from './failure.js'

export interface Agent {
  /** Resolves once the command has been taken, without waiting for the model. `from` names the window that sent it. */
  handle(command: AgentCommand, from?: string): Promise<void>
}

export interface AgentOptions {
  chat: ChatStore
  gate: AgentGate
  keys: Keys
}

/** Runs one agent loop at a time for a chat, and picks up a turn that was left open. */
export function createAgent({ chat, gate, keys }: AgentOptions): Agent {
  let current: { controller: AbortController; ended: Promise<void> } | undefined
  let commands = Promise.resolve()

  // Chosen for each run, so that Retry uses a key that has just been put right.
  function chosenModel(): Model {
    const { endpoint } = chat.getState()
    return endpoint ? endpointModel(endpoint, keys) : scriptedModel
  }

  function start(loop: (run: Run) => Promise<void>, model: Model): void {
    const controller = new AbortController()
    const { signal } = controller
    const ended = loop({ chat, gate, model, signal }).catch((error: unknown) => {
      const { id } = lastTurn(chat.getState())!
      if (signal.aborted) updateEntry(chat, id, { status: 'stopped' })
      else updateEntry(chat, id, { status: 'failed', error: describeFailure(error, keys) })
    })
    current = { controller, ended }
  }

  async function stop(from?: string): Promise<void> {
    if (isBusy(chat.getState())) updateEntry(chat, lastTurn(chat.getState())!.id, { stoppedBy: from })
    current?.controller.abort()
    await current?.ended
  }

  async function send(text: string, model: Model, from?: string): Promise<void> {
    await stop(from)
    addEntry(chat, { role: 'user', id: newId(), text })
    start(agentLoop, model)
  }

  async function retry(): Promise<void> {
    const failed = lastTurn(chat.getState())
    if (failed?.status !== 'failed') return
    await gate.remove({ group: failed.id })
    chat.setState(({ entries }) => ({ entries: entries.slice(0, -1) }))
    start(agentLoop, chosenModel())
  }

  async function replay(name: string, text: string): Promise<void> {
    const recording = await readRecording(name, text)
    chat.setState(({ standIns }) => ({ standIns: [...new Set([...standIns, ...recording.tools])] }))
    await send(`Replay ${name}`, recordedModel(recording))
  }

  function chooseModel(endpoint?: Endpoint, key?: string | null): void {
    // With no new key, the one in memory stays, so that changing the model's name doesn't need it again.
    if (endpoint && key) keys.set(endpoint.baseUrl, key)
    if (endpoint && key === null) keys.delete(endpoint.baseUrl)
    chat.setState({ endpoint: endpoint && { ...endpoint, needsKey: keys.has(endpoint.baseUrl) } })
  }

  async function perform(command: AgentCommand, from?: string): Promise<void> {
    switch (command.type) {
      case 'send':
        return send(command.text, chosenModel(), from)
      case 'stop':
        return stop(from)
      case 'retry':
        return retry()
      case 'replay':
        return replay(command.name, command.text)
      case 'use-model':
        return chooseModel(command.endpoint, command.key)
    }
  }

  if (isBusy(chat.getState())) {
    const { recorded, format } = lastTurn(chat.getState())!
    start(resumeLoop, recorded ? afterRecording(format) : chosenModel())
  }

  return {
    // One at a time, so that two windows, or two quick presses, never start two loops.
    handle(command, from) {
      const taken = commands.then(() => perform(command, from))
      commands = taken.catch(() => {})
      return taken
    },
  }
}
