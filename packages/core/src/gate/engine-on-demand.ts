import { checkFailed } from '../calls/reduce.js'
import type { Receipt } from '../store/client.js'
import { unavailable } from '../store/receipts.js'
import type { Engine, EngineNeeds } from './engine.js'

type Notice = {
  [Name in keyof Engine]-?: Engine[Name] extends (...args: never[]) => infer Result
    ? void extends Result
      ? Name
      : never
    : never
}[keyof Engine]

/**
 * Stands in for the engine in a browser, and loads it when a call first opens. Until then, whatever the gate tells it
 * is kept in order. If it cannot be loaded, calls that need a decision fail, and the next use tries again.
 */
export function startEngine(needs: EngineNeeds): Engine {
  const { calls, report } = needs
  const backlog: ((engine: Engine) => unknown)[] = []
  let engine: Engine | undefined
  let loading: Promise<Engine> | undefined

  const load = (): Promise<Engine> =>
    (loading ??= import('./engine.js').then(
      ({ createEngine }) => {
        const loaded = createEngine(needs)
        // The loop also takes the tasks that these ones add, so that none overtakes another.
        for (const task of backlog) {
          try {
            task(loaded)
          } catch (cause) {
            report('hook', cause)
          }
        }
        backlog.length = 0
        return (engine = loaded)
      },
      (cause: unknown) => {
        loading = undefined
        report('hook', cause)
        for (const key of calls.openKeys())
          void calls.step(key, ({ status }) => (status === 'deciding' ? checkFailed(cause) : undefined))
        throw cause
      },
    ))

  const tell = (task: (engine: Engine) => unknown): void => void (engine ? task(engine) : backlog.push(task))
  /** Stands for a method of the engine that returns nothing. */
  const told =
    <Name extends Notice>(name: Name) =>
    (...args: Parameters<Engine[Name]>): void =>
      tell((it) => Reflect.apply(it[name], it, args))
  const ask = <T>(task: (engine: Engine) => Promise<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      let failed = false
      // It keeps its place in the backlog, but must not happen once its caller has heard that it did not.
      tell((it) => failed || resolve(task(it)))
      load().catch((cause: unknown) => {
        failed = true
        reject(cause)
      })
    })
  const answer = (task: (engine: Engine) => Promise<Receipt>): Promise<Receipt> =>
    ask(task).catch(unavailable)

  return {
    prepare: () => void (engine ?? load().catch(() => {})),
    decide: told('decide'),
    join: told('join'),
    runInTurn: told('runInTurn'),
    leave: told('leave'),
    hold: told('hold'),
    abort: told('abort'),
    followDeadline: told('followDeadline'),
    followRunning: told('followRunning'),
    followChoices: told('followChoices'),
    followTools: told('followTools'),
    adoptQuestions: told('adoptQuestions'),
    setOptions: told('setOptions'),
    takeOffers: told('takeOffers'),
    showProgress: told('showProgress'),
    endRun: told('endRun'),
    release: told('release'),
    dispose: told('dispose'),
    isRunning: (key) => !!engine?.isRunning(key),
    offersFor(call) {
      if (engine) return engine.offersFor(call)
      tell((it) => {
        const current = calls.get(call.key)
        if (current?.status === 'pending') calls.patch(call.key, it.offersFor(current))
      })
      return { scopes: ['once'], suggestions: [] }
    },
    respond(key, given) {
      // The answer is to the question as it stands now, not as it will once the engine is here.
      const revision = given?.revision ?? calls.get(key)?.revision
      return answer((it) => it.respond(key, { ...given, revision }))
    },
    setDraft: (key, draft) => answer((it) => it.setDraft(key, draft)),
    reply: (key, reply) => answer((it) => it.reply(key, reply)),
    complete: (key, result) => answer((it) => it.complete(key, result)),
    explain: (call) => ask((it) => it.explain(call)),
    // The backend waits for a reply, even if the prompt can never be shown.
    takePrompt: (key, event) =>
      void ask(async (it) => it.takePrompt(key, event))
        .catch(() => event.deliver({ action: 'cancel' }))
        .catch((cause: unknown) => report('delivery', cause, key)),
  }
}
