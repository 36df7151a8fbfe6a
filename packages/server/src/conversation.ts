import type { Call, CallEvent, Gate, GateClient, Tool } from '@callgate/core'
import { readTurn } from './session/read-turn.js'
import type { Session } from './session/session.js'
import type { Sessions } from './session/sessions.js'
import { submit, type SubmitOptions, type SubmittedSource } from './session/submit.js'
import { whenEnded } from './session/when-ended.js'

/**
 * The host's side of one conversation: the gate's methods, on whichever instance calls them. It holds nothing,
 * so make one wherever it is needed. Each method rejects with a `StoreError` if the conversation cannot be read.
 * `cancel` and `remove` also end a turn that is still streaming, on any instance.
 */
export interface Conversation<TContext = unknown>
  extends
    Pick<
      Gate<TContext>,
      'ingest' | 'run' | 'request' | 'settled' | 'respond' | 'complete' | 'cancel' | 'remove' | 'explain'
    >,
    Required<Pick<GateClient, 'reply' | 'setDraft'>> {
  /** Like `ingest`, but resolves once the stream has ended. `onTurnEnd` gets the turn when its calls have. */
  submit(turn: SubmittedSource, options?: SubmitOptions): Promise<void>
  /** Mirrors a backend's event, and resolves to the call's key. */
  apply(event: CallEvent): Promise<string | undefined>
  /** Waits for one call to end. A large result is left out. Undefined if the call is removed, or the server closes. */
  ended(key: string): Promise<Call | undefined>
  getCalls(): Promise<Call[]>
  getTools(): Promise<Tool<TContext>[]>
}

/** Makes the handle for a conversation. */
export function createConversation<TContext>(
  id: string,
  withSession: Sessions['use'],
): Conversation<TContext> {
  const current = <T>(work: (session: Session) => T | Promise<T>): Promise<T> => withSession(id, work)

  return {
    ingest: (events, options) =>
      current(async (session) => session.withResults(await readTurn(session, events, options))),
    submit: (turn, options) => current((session) => submit(session, turn, options)),
    run: (input, options) =>
      current(async (session) => {
        const { gate, ledger } = session
        const call = await gate.run(input, options)
        // The caller is told that it failed, so it should not run once the database is back.
        if (call.error?.code === 'unavailable' && ledger.needsRepair()) ledger.abandon(call.turn)
        return (await session.withResults([call]))[0] ?? call
      }),
    request: (input, options) => current(({ gate }) => gate.request(input, options)),
    apply: (event) =>
      current((session) => {
        session.notice(event)
        return session.gate.apply(event)
      }),
    settled: (options) =>
      current(async (session) => session.withResults(await session.gate.settled(options))),
    ended: (key) => current((session) => whenEnded(session, key)),
    explain: (call) => current(({ gate }) => gate.explain(call)),
    reply: (key, reply) => current((session) => session.reply(key, reply)),
    setDraft: (key, draft) => current(({ gate }) => gate.setDraft(key, draft)),
    respond: (key, answer) =>
      withSession(
        id,
        (session) => session.respond(key, answer),
        (session) => session.isBehind(key, answer),
      ),
    complete: (key, result) => current(({ gate }) => gate.complete(key, result)),
    cancel: (key) => current((session) => session.cancel(key)),
    remove: ({ group }) =>
      current(async ({ gate, journal }) => {
        await journal.write({ type: 'withdraw', group })
        await journal.sync()
        await gate.remove({ group })
      }),
    getCalls: () => current((session) => session.withResults(session.gate.getCalls())),
    getTools: () => current(({ gate }) => gate.getTools() as Tool<TContext>[]),
  }
}
