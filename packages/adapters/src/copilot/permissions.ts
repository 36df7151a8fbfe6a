import type { CallEvent, Decision, Gate } from '@callgate/core'
import { toAnswer, type AnswerTaker, type CopilotAnswer } from './answer.js'
import { toRequestInput, type CopilotRequest } from './request.js'

/** The fields read from the session events that matter here. */
export type KnownEvent =
  | { type: 'permission.requested'; data: { requestId: string; permissionRequest: CopilotRequest } }
  | { type: 'permission.completed'; data: { requestId: string; result: { kind: string } } }
  | {
      type: 'tool.execution_complete'
      data: {
        toolCallId: string
        success: boolean
        result?: { content: string }
        error?: { message: string }
      }
    }
  | { type: 'session.shutdown' }

/** What `copilotPermissions` takes. */
export interface CopilotOptions {
  /** With `false`, a request that policy does not settle is left to another connected client. */
  ask?: boolean
  /**
   * The session, once it exists. With it the gate sends each answer itself, and a card whose answer failed to
   * arrive offers Retry. Without it the SDK sends them, and refuses the request if that fails.
   */
  session?(): AnswerTaker | undefined
}

/** Two options of one Copilot session. Give it both. */
export interface CopilotPermissions {
  onPermissionRequest(
    request: CopilotRequest,
    invocation: { managedSettingsEnabled?: boolean },
  ): Promise<CopilotAnswer | { kind: 'no-result' }>
  /** Closes a card that was answered elsewhere, and shows how each call ended. */
  onEvent(event: { type: string }): void
}

interface Question {
  ref: string
  toolCallId?: string
  requestId?: string
  closed: AbortController
  allowedHere?: boolean
  /** The card offers Retry, which has to go once the request has ended. */
  undelivered?: boolean
}

/** Puts a Copilot session's permission requests to a gate. Spread it into `createSession` or `resumeSession`. */
export function copilotPermissions(
  gate: Pick<Gate, 'request'> & { apply(event: CallEvent): unknown },
  { ask, session }: CopilotOptions = {},
): CopilotPermissions {
  // The handler is not told a request's id. The event that follows has it, with the same request object.
  const asked = new WeakMap<CopilotRequest, Question>()
  const open = new Map<string, Question>()
  const approved = new Set<Question>()

  // A server's conversation applies an event later, and rejects if its database is away.
  const report = (event: CallEvent): void => void Promise.resolve(gate.apply(event)).catch(console.error)

  function complete(requestId: string, outcome: string): void {
    const question = open.get(requestId)
    if (!question) return
    open.delete(requestId)
    question.closed.abort()
    if (outcome.startsWith('approved')) {
      if (question.toolCallId !== undefined) approved.add(question)
      else if (question.undelivered) report({ type: 'result', ref: question.ref })
    } else if (question.allowedHere) {
      const error = `The allow was not used: Copilot ended the request as "${outcome}".`
      report({ type: 'result', ref: question.ref, status: 'denied', error })
    } else if (question.undelivered) report({ type: 'result', ref: question.ref, status: 'denied' })
  }

  /** Hands an answer to the gate to deliver. False means that the SDK has to. */
  function sendHere(question: Question, decision: Decision): boolean {
    const { ref, requestId } = question
    const permissions = session?.()?.rpc.permissions
    if (!permissions || requestId === undefined) return false
    async function deliver(): Promise<void> {
      if (question.closed.signal.aborted) return
      try {
        question.undelivered = false
        await permissions!.handlePendingPermissionRequest({
          requestId: requestId!,
          result: toAnswer(decision),
        })
      } catch (error) {
        question.undelivered = true
        throw error
      }
    }
    report({
      type: 'approval-response',
      ref,
      action: question.allowedHere ? 'allow' : 'deny',
      decision,
      deliver,
    })
    return true
  }

  function read(event: KnownEvent): void {
    switch (event.type) {
      case 'permission.requested': {
        const question = asked.get(event.data.permissionRequest)
        if (question) open.set((question.requestId = event.data.requestId), question)
        break
      }
      case 'permission.completed':
        complete(event.data.requestId, event.data.result.kind)
        break
      case 'tool.execution_complete': {
        const { toolCallId, success, result, error } = event.data
        const end = success ? { result: result?.content } : { error: error?.message || 'The tool failed.' }
        for (const question of approved)
          if (question.toolCallId === toolCallId && approved.delete(question))
            report({ type: 'result', ref: question.ref, ...end })
        break
      }
      case 'session.shutdown':
        for (const requestId of open.keys()) complete(requestId, 'cancelled')
        approved.clear()
    }
  }

  return {
    async onPermissionRequest(request, { managedSettingsEnabled }) {
      const ref = `copilot:${crypto.randomUUID()}`
      const question: Question = { ref, toolCallId: request.toolCallId, closed: new AbortController() }
      asked.set(request, question)
      const { signal } = question.closed
      const decision = await gate.request(
        { ...toRequestInput(request), ref },
        { ask, signal, managedSettingsEnabled },
      )
      question.allowedHere = decision.action === 'allow'
      const isSilent = signal.aborted || decision.action === 'abstain' || sendHere(question, decision)
      return isSilent ? { kind: 'no-result' } : toAnswer(decision)
    },

    onEvent(event) {
      try {
        read(event as KnownEvent)
      } catch (cause) {
        console.error('An event from Copilot could not be read.', cause)
      }
    },
  }
}
