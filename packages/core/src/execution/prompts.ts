import { stale } from '../approval/check-answer.js'
import type { Deadlines } from '../approval/deadlines.js'
import type { Call } from '../calls/call.js'
import { replied } from '../calls/outcomes.js'
import type { Prompt, Reply } from '../calls/prompt.js'
import { amended, isOverdue } from '../calls/reduce.js'
import type { Calls } from '../store/calls.js'
import type { GateClient } from '../store/client.js'
import { accepted, refused, unavailable } from '../store/receipts.js'
import { compact } from '../values/compact.js'
import { toJson } from '../values/to-json.js'

/** The questions that running calls put to the person. */
export interface Prompts extends Required<Pick<GateClient, 'reply'>> {
  /** Asks, once the call's earlier prompts have been answered. Aborting `signal` withdraws the question. */
  ask(key: string, prompt: Prompt, options?: { signal?: AbortSignal; id?: string }): Promise<Reply>
  /** The fields that put a prompt on a call. Throws when the prompt is malformed. */
  fieldsFor(prompt: Prompt, id?: string): Pick<Call, 'prompt' | 'deadline' | 'askedAt'>
  /** Hands a running call's reply to whoever waits for it. It may have come through another gate. */
  follow(call: Call): void
  /** Cancels what a call is still asking. */
  release(key: string): void
}

interface Needs {
  calls: Pick<Calls, 'get' | 'getOpen' | 'step' | 'commit' | 'now'>
  nextDeadline: Deadlines['next']
  newId(): string
}

const CANCELLED: Reply = { action: 'cancel' }

/** Makes the owner of the promises that wait for a person's reply. */
export function createPrompts({ calls, nextDeadline, newId }: Needs): Prompts {
  /** For each call, the end of its queue of prompts. */
  const queues = new Map<string, Promise<unknown>>()
  const shown = new Map<string, { id: string; resolve(reply: Reply): void }>()

  const fieldsFor: Prompts['fieldsFor'] = ({ message, schema, url, from }, id = newId()) => {
    if (typeof message !== 'string')
      throw new TypeError('A prompt is { message, schema? }, and its message is text.')
    const prompt = toJson({ id, message, schema, url, from }) as Call['prompt']
    return { prompt, deadline: nextDeadline(), askedAt: calls.now() }
  }

  function show(key: string, prompt: Prompt, id: string, signal?: AbortSignal): Promise<Reply> {
    const withdraw = (): unknown =>
      calls.step(key, (call) => (call.prompt?.id === id ? replied(call, CANCELLED) : undefined))
    return new Promise<Reply>((resolve) => {
      const fields = {
        ...fieldsFor(prompt, id),
        draft: undefined,
        replied: undefined,
        deadlineFixed: undefined,
      }
      if (signal?.aborted || !calls.getOpen(key)) return resolve(CANCELLED)
      shown.set(key, { id, resolve })
      signal?.addEventListener('abort', withdraw)
      void calls
        .step(key, (call) => (call.status === 'running' ? amended(call, fields) : undefined))
        .then((call) => call ?? resolve(CANCELLED))
    }).finally(() => {
      shown.delete(key)
      signal?.removeEventListener('abort', withdraw)
    })
  }

  const reply: Prompts['reply'] = async (
    key,
    { action, content, promptId }: Reply & { content?: unknown; promptId?: string },
  ) => {
    const { prompt } = calls.get(key) ?? {}
    if (!prompt || (promptId ?? prompt.id) !== prompt.id) return stale()
    if (!['accept', 'decline', 'cancel'].includes(action))
      return refused('invalid', 'A reply is accept, decline or cancel.')
    const { schema } = prompt
    const given = compact({ action, content: action === 'accept' && schema ? toJson(content) : undefined })
    if (action === 'accept' && schema) {
      const { checkReply } = await import('../json/check-reply.js')
      const issues = checkReply(schema, given.content)
      if (issues) return { ...refused('invalid', issues.map(({ message }) => message).join(' ')), issues }
    }
    const isOpen = (call: Call): boolean => call.prompt?.id === prompt.id && !isOverdue(call, calls.now())
    const next = await calls.commit(key, (call) =>
      isOpen(call) ? { ...replied(call, given as Reply)!, draft: undefined } : undefined,
    )
    return next ? accepted() : stale()
  }

  return {
    fieldsFor,
    reply: (key, given) => reply(key, { ...given }).catch(unavailable),
    ask(key, prompt, { signal, id = newId() } = {}) {
      const start = (): Promise<Reply> => show(key, prompt, id, signal)
      const asked = queues.get(key)?.then(start) ?? start()
      if (calls.getOpen(key))
        queues.set(
          key,
          asked.catch(() => {}),
        )
      return asked.then((given) => structuredClone(given))
    },
    follow(call) {
      const waiting = shown.get(call.key)
      if (waiting && waiting.id === call.replied?.promptId) waiting.resolve(call.replied.reply)
    },
    release(key) {
      shown.get(key)?.resolve(CANCELLED)
      queues.delete(key)
    },
  }
}
