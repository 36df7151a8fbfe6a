import { createLink, type Batch, type LinkAnswer, type LinkGate } from '@callgate/core/link'
import type { Agent, AgentDecision, AgentEvent } from './agent.js'

function toDecision(answer: LinkAnswer): AgentDecision {
  const { id } = answer.linked
  if (answer.action === 'allow') return { id, run: true, input: answer.editedArgs }
  return { id, run: false, reason: 'message' in answer ? answer.message : undefined }
}

export function connect(gate: LinkGate, agent: Agent) {
  let running: AbortController | undefined
  const link = createLink(gate, {
    name: `my-agent:${agent.threadId}`,
    send: (batch): Promise<void> => run(batch),
    isBusy: () => !!running,
    onCancel: (): void => void link.stop(), // someone pressed Stop on a card
    onStop: () => running?.abort(),
  })

  function translate(event: AgentEvent, restored?: boolean): void {
    if (event.type === 'call') link.see({ id: event.id, name: event.tool, args: event.input })
    else if (event.type === 'question') void link.ask(event.id, { editable: true, restored })
    else if (event.type === 'result') link.get(event.id)?.finish({ result: event.output })
    else link.report(`Unknown event: ${JSON.stringify(event)}`)
  }

  async function run(batch: Batch, text?: string): Promise<void> {
    const { signal } = (running = new AbortController())
    try {
      const events = await agent.run({ text, decisions: batch.answers.map(toDecision) }, signal)
      batch.confirm()
      for await (const event of events) translate(event)
    } catch (error) {
      batch.fail(error)
      if (text && !signal.aborted) throw error
    } finally {
      running = undefined
      link.sweep()
      link.check()
    }
  }

  return {
    stop: link.stop,
    async send(text: string): Promise<void> {
      await link.cancelQuestions()
      link.begin()
      await run(link.carry(), text)
    },
    /** Shows saved events, after a reload. */
    async load(events: AgentEvent[]): Promise<void> {
      await link.ready
      for (const event of events) translate(event, true)
    },
  }
}
