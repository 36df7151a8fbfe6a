import { isEnded, type Answer, type GateClient, type Receipt } from '@callgate/core'
import type { Command } from '../protocol.js'
import type { Replica } from './replica.js'
import { post, type Send } from './transport.js'

/** A conversation's client, less its stream. */
export type Commands = GateClient & Required<Pick<GateClient, 'reply' | 'setDraft' | 'retry'>>

/** How long an accepted command waits for the stream to show its effect. */
const ECHO_MS = 2000

const NO_SUCH_CALL: Receipt = { accepted: false, code: 'stale', reason: 'There is no such call.' }

/** Sends a person's commands to one conversation, and shows in its replica how each is going. */
export function createCommands(send: Send, replica: Replica): Commands {
  const { store } = replica
  const unsent = new Map<string, { command: Command; revision: number }>()
  /** The draft on its way for each call. Whatever follows waits for it, or could overtake it. */
  const drafts = new Map<string, Promise<Receipt>>()
  const revisionOf = (key: string): number | undefined => store.getState().calls[key]?.revision

  // What failed to arrive is of no use once its call has moved on.
  store.subscribe(({ changed }) => {
    for (const key of changed) if (unsent.get(key)?.revision !== revisionOf(key)) unsent.delete(key)
  })

  function echo(key: string, revision: number): Promise<void> {
    const isOver = (): boolean => revisionOf(key) !== revision || store.getState().connection !== 'online'
    if (isOver()) return Promise.resolve()
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer)
        unsubscribe()
        resolve()
      }
      const timer = setTimeout(finish, ECHO_MS)
      const unsubscribe = store.subscribe(() => isOver() && finish())
    })
  }

  /** Sends a command about one revision of a call, and shows on the call how that is going. */
  async function deliver(key: string, revision: number, command: Command): Promise<Receipt> {
    unsent.delete(key)
    replica.setDelivery(key, revision, { status: 'sending' })
    if (drafts.has(key)) await drafts.get(key)
    const receipt = await post(send, command)
    if (receipt.accepted) {
      await echo(key, revision)
      replica.setDelivery(key, revision, { status: 'sent' })
    } else if (receipt.code === 'unavailable') {
      if (revisionOf(key) === revision) unsent.set(key, { command, revision })
      replica.setDelivery(key, revision, { status: 'failed', message: receipt.reason ?? '' })
    } else replica.setDelivery(key, revision, undefined)
    return receipt
  }

  async function respond(key: string, answer: Answer): Promise<Receipt> {
    const revision = answer?.revision ?? revisionOf(key)
    if (revision === undefined) return NO_SUCH_CALL
    return deliver(key, revision, { type: 'respond', key, answer: { ...answer, revision } })
  }

  async function cancel(key?: string): Promise<void> {
    const revision = key === undefined ? undefined : revisionOf(key)
    if (revision !== undefined) return void (await deliver(key!, revision, { type: 'cancel', key }))
    const { accepted, code, reason = '' } = await post(send, { type: 'cancel', key })
    if (accepted || code !== 'unavailable' || key !== undefined) return
    // `cancel` returns no receipt, so the calls that it should have stopped say that it did not arrive.
    for (const call of Object.values(store.getState().calls)) {
      if (isEnded(call)) continue
      unsent.set(call.key, { command: { type: 'cancel', key: call.key }, revision: call.revision })
      replica.setDelivery(call.key, call.revision, { status: 'failed', message: reason })
    }
  }

  return {
    store,
    getCalls: () => Object.values(store.getState().calls),
    respond,
    cancel,
    async reply(key, reply) {
      const call = store.getState().calls[key]
      const promptId = reply?.promptId ?? call?.prompt?.id
      if (!call || promptId === undefined) return NO_SUCH_CALL
      return deliver(key, call.revision, { type: 'reply', key, reply: { ...reply, promptId } })
    },
    setDraft(key, draft) {
      const sending: Promise<Receipt> = Promise.resolve(drafts.get(key))
        .then(() => post(send, { type: 'setDraft', key, draft }))
        .finally(() => drafts.get(key) === sending && drafts.delete(key))
      drafts.set(key, sending)
      return sending
    },
    async complete(key, result) {
      const revision = revisionOf(key)
      return revision === undefined ? NO_SUCH_CALL : deliver(key, revision, { type: 'complete', key, result })
    },
    setMode: (toolId, mode, choice) =>
      post(send, { type: 'setMode', toolId, mode, acknowledged: choice?.acknowledged }),
    revoke: (rule) => post(send, { type: 'revoke', rule }),
    async retry(key) {
      const failed = unsent.get(key)
      if (failed) await deliver(key, failed.revision, failed.command)
    },
  }
}
