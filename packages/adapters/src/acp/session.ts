import type { Reply } from '@callgate/core'
import { createLink, type LinkAnswer, type LinkGate } from '@callgate/core/link'
import { askPerson } from '../ask-person.js'
import { toPrompt } from '../elicitation.js'
import { AgentCall } from './agent-call.js'
import {
  checkOptions,
  optionFor,
  questionOf,
  type PermissionOption,
  type PermissionResponse,
} from './permission.js'
import { createTerminals } from './terminals.js'
import type { ToolCall } from './tool-call.js'

/** One ACP session and its gate. */
export interface Session {
  update(update: ToolCall, isNew: boolean): void
  requestPermission(
    call: ToolCall,
    options: PermissionOption[],
    signal?: AbortSignal,
  ): Promise<PermissionResponse>
  elicit(params: object & { toolCallId?: string | null }, signal?: AbortSignal): Promise<Reply>
  print(terminalId: string, text: string): void
  /** Runs a request during which the agent makes calls. `cancel` sends `session/cancel`. */
  turn<Response>(request: () => Promise<Response>, cancel?: () => Promise<unknown>): Promise<Response>
  stop(): Promise<void>
  close(): Promise<void>
}

/** The response that allows nothing, and picks no option. */
const CANCELLED: PermissionResponse = { outcome: { outcome: 'cancelled' } }
const STATUSES = ['pending', 'in_progress', 'completed', 'failed']

const either = (own: AbortSignal, given?: AbortSignal): AbortSignal =>
  given ? AbortSignal.any([own, given]) : own

/** Joins a session to a gate. */
export function createSession(
  gate: LinkGate,
  { agent, sessionId, onError }: { agent: string; sessionId: string; onError(error: Error): void },
): Session {
  const link = createLink(gate, { name: `acp:${agent}:${sessionId}`, onError, onCancel: () => void stop() })
  const terminals = createTerminals()
  const calls = new Map<string, AgentCall>()
  let turn = {
    stopped: new AbortController(),
    isReplay: false,
    cancel: undefined as (() => Promise<unknown>) | undefined,
  }
  let stopping: Promise<unknown> | undefined

  function stop(): Promise<void> {
    // The protocol wants `session/cancel` first, and then `cancelled` for each open question.
    stopping ??= turn.cancel?.().catch(link.report)
    turn.stopped.abort()
    return link.stop()
  }

  function add(first: ToolCall): AgentCall {
    const call = new AgentCall({ link, terminals, agent }, first)
    calls.set(first.toolCallId, call)
    return call
  }

  function update(fields: ToolCall, isNew: boolean): void {
    const { toolCallId: id, status } = fields
    try {
      if (status != null && !STATUSES.includes(status))
        throw new TypeError(`A call has the unknown status "${status}".`)
      const known = calls.get(id)
      if (!known && link.get(id) && (turn.isReplay || !isNew)) return
      if (!known && !isNew && !fields.title)
        throw new TypeError(`An update is for an unknown call ("${id}").`)
      const call = known && (!isNew || known.card.isOpen) ? known : add(fields)
      call.describe(fields)
      call.report(fields)
    } catch (cause) {
      link.report(cause, id)
    }
  }

  async function ask(
    fields: ToolCall,
    options: PermissionOption[],
    signal?: AbortSignal,
  ): Promise<LinkAnswer> {
    const known = calls.get(fields.toolCallId)
    // An answer never carries over, so a second question about a call gets a card of its own.
    const isAskedAgain = known?.card.isAsked && known.card.isOpen
    if (isAskedAgain) known.card.withdraw()
    const call = known?.card.isOpen ? known : add(isAskedAgain ? known.fields : fields)
    call.describe(fields)
    for (;;) {
      const { revised } = call
      const answer = await link.ask(call.fix(), {
        ...questionOf(call.fields, options),
        signal: either(revised, signal),
      })
      call.isWithdrawn = !!signal?.aborted
      if (!revised.aborted || answer.action !== 'cancel') return answer
    }
  }

  async function requestPermission(
    fields: ToolCall,
    options: PermissionOption[],
    signal?: AbortSignal,
  ): Promise<PermissionResponse> {
    try {
      checkOptions(options)
      const answer = await ask(fields, options, signal)
      const option = optionFor(answer, options)
      if (option) return { outcome: { outcome: 'selected', optionId: option.optionId } }
      if (answer.action === 'allow')
        answer.linked.finish({
          error: 'The agent offered no way to allow this call just once, so it did not run.',
        })
      await stopping
    } catch (cause) {
      link.report(cause, fields?.toolCallId)
    }
    return CANCELLED
  }

  async function elicit(params: { toolCallId?: string | null }, signal?: AbortSignal): Promise<Reply> {
    try {
      const prompt = toPrompt(params, agent)
      const owner = calls.get(params.toolCallId ?? '')
      const until = either(turn.stopped.signal, signal)
      if (owner?.card.isOpen && (owner.card.isSent || !owner.card.isAsked))
        return await askPerson(owner.fix(), prompt, until)
      const card = link.start({
        id: 'elicitation',
        name: 'elicitation',
        providerName: agent,
        stoppable: true,
      })
      card.end({}, { summary: prompt.message })
      const reply = await askPerson(card, prompt, until)
      card.finish(reply.action === 'cancel' ? { status: 'cancelled' } : { result: { action: reply.action } })
      return reply
    } catch (cause) {
      link.report(cause)
      return { action: 'cancel' }
    }
  }

  return {
    update,
    requestPermission,
    elicit,
    stop,
    print: terminals.write,
    async turn(request, cancel) {
      const own = (turn = { stopped: new AbortController(), isReplay: !cancel, cancel })
      stopping = undefined
      await link.ready
      calls.clear()
      terminals.clear()
      link.begin()
      try {
        return await request()
      } finally {
        if (turn === own) {
          // Nothing waits for an answer once the turn is over.
          own.cancel = undefined
          await stop()
          turn = { stopped: new AbortController(), isReplay: false, cancel: undefined }
          link.begin()
        }
      }
    },
    close: () => stop().then(link.dispose),
  }
}
