import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import {
  HttpAgent,
  type AgentConfig,
  type BaseEvent,
  type Interrupt,
  type RunAgentInput,
} from '@ag-ui/client'
import { EventEncoder } from '@ag-ui/encoder'
import { createGate, type GateOptions } from '@callgate/core'
import { expect, onTestFinished, vi } from 'vitest'
import { connectAgUi, type AgUiOptions } from '../index.js'

/** An event, a wait, or the connection's loss. */
export type Step = { type: string; [field: string]: unknown } | (() => Promise<unknown>) | 'drop'

export const call = (id: string, name: string, args: object = {}, parentMessageId = 'reply'): Step[] => {
  const text = JSON.stringify(args)
  return [
    { type: 'TOOL_CALL_START', toolCallId: id, toolCallName: name, parentMessageId },
    ...[text.slice(0, 1), text.slice(1)].map((delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId: id, delta })),
    { type: 'TOOL_CALL_END', toolCallId: id },
  ]
}
export const result = (toolCallId: string, content: unknown): Step => ({
  type: 'TOOL_CALL_RESULT',
  messageId: crypto.randomUUID(),
  toolCallId,
  content,
})
export const finish = (outcome?: object): Step => ({ type: 'RUN_FINISHED', outcome })
export const interrupt = (...interrupts: Interrupt[]): Step => finish({ type: 'interrupt', interrupts })
export const approval = (toolCallId: string, rest?: Partial<Interrupt>): Interrupt => ({
  id: `ask-${toolCallId}`,
  reason: 'tool_call',
  toolCallId,
  ...rest,
})
export const forever: Step = () => new Promise(() => {})

/** A loopback AG-UI endpoint that gives one reply for each run: steps, or an HTTP status. Then it just finishes. */
export async function startBackend(
  replies: (Step[] | number)[] | ((input: RunAgentInput) => AsyncIterable<Step> | number),
): Promise<{ url: string; inputs: RunAgentInput[] }> {
  const inputs: RunAgentInput[] = []
  const encoder = new EventEncoder()
  const server = createServer(async (request, response) => {
    const input = (await json(request)) as RunAgentInput
    const turn = inputs.push(input) - 1
    const reply = Array.isArray(replies) ? (replies[turn] ?? [finish()]) : replies(input)
    if (typeof reply === 'number') return response.writeHead(reply).end('Unavailable')
    response.writeHead(200, { 'content-type': encoder.getContentType() })
    const startsItself =
      !Array.isArray(reply) || (typeof reply[0] === 'object' && reply[0].type === 'RUN_STARTED')
    for await (const step of startsItself ? reply : [{ type: 'RUN_STARTED' }, ...reply]) {
      if (step === 'drop') return response.destroy()
      if (typeof step === 'function') await step()
      else {
        const run = /^RUN_(STARTED|FINISHED)/.test(step.type) && {
          threadId: input.threadId,
          runId: input.runId,
        }
        response.write(encoder.encode({ ...run, ...step } as BaseEvent))
      }
    }
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, inputs }
}

/** The endpoint's next reply serves as the replay that `connectAgent` gets. */
class ReconnectingAgent extends HttpAgent {
  protected override connect(input: RunAgentInput): ReturnType<HttpAgent['run']> {
    return this.run(input)
  }
}

/** The real client, connected to a gate and to such an endpoint. */
export async function setUp(
  replies: (Step[] | number)[],
  options: { gate?: GateOptions; agent?: AgentConfig; connection?: AgUiOptions; pending?: Interrupt[] } = {},
) {
  const { url, inputs } = await startBackend(replies)
  const agent = new ReconnectingAgent({ url, threadId: 'thread', ...options.agent })
  agent.pendingInterrupts = options.pending ?? []
  const gate = createGate({ onEvent() {}, ...options.gate })
  const connection = connectAgUi(gate, agent, options.connection)
  // The client logs each failed run.
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => {
    connection.dispose()
    log.mockRestore()
  })
  return {
    agent,
    gate,
    connection,
    inputs,
    statuses: () => gate.getCalls().map(({ status }) => status),
    send(content = 'Go on.') {
      agent.addMessage({ id: crypto.randomUUID(), role: 'user', content })
      return connection.run()
    },
    /** Waits for a number of runs, and for any more that were due, and checks that there were no more. */
    async afterRuns(count: number): Promise<RunAgentInput> {
      await expect.poll(() => inputs.length >= count && !agent.isRunning, { timeout: 20_000 }).toBe(true)
      // A run that is due starts on a timer of no delay, which is ahead of this one.
      await new Promise((resolve) => setTimeout(resolve))
      expect([inputs.length, agent.isRunning]).toEqual([count, false])
      return inputs.at(-1)!
    },
  }
}
