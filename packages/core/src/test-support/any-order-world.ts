import { createGate, type Call, type CallEvent, type Gate, type GateOptions } from '../index.js'
import { deferred, handFed, idle } from './gates.js'
import { memoryLedger } from './memory-ledger.js'

const CAP = 100
const textOf = (n: number, cents: number) => JSON.stringify({ n, cents })

/**
 * A conversation of four refunds that a test drives one step at a time. It keeps its own record of what was
 * permitted, apart from the gate's, and notes each run or delivered allow that the record does not cover.
 */
export function createWorld({
  remote,
  parallel,
  durable,
}: {
  remote: boolean[]
  parallel: boolean
  durable: boolean
}) {
  const violations: string[] = []
  const seen = { runs: 0, deliveries: 0, edits: 0, afterRestore: 0 }
  const allowedTexts = new Set<string>()
  const backendTexts = remote.map((_, n) => textOf(n, 1))
  const runs = new Map<number, ReturnType<typeof deferred>>()
  const delivered = new Set<string>()
  const ends: Call[] = []
  const turns: Promise<unknown>[] = []
  const onNextUpdate: (() => void)[] = []
  const store = memoryLedger()
  let granted = false
  let restored = false
  let corrections = 1

  function check(text: string, how: string) {
    if (!granted && !allowedTexts.has(text)) violations.push(`${text} ${how} without permission`)
    if (JSON.parse(text).cents > CAP) violations.push(`${text} ${how} though a handler rejects it`)
    if (JSON.parse(text).cents === 50) seen.edits++
    if (restored) seen.afterRestore++
  }
  function handler(text: string) {
    const { n } = JSON.parse(text)
    check(text, 'ran')
    if (runs.has(n)) violations.push(`${n} ran twice`)
    seen.runs++
    return runs.set(n, deferred()).get(n)!.promise
  }
  function deliver({ status, argsText, args, edited }: Call) {
    if (status !== 'allowed') return
    check(argsText, 'was allowed')
    const { n } = args as { n: number }
    if (!edited && argsText !== backendTexts[n]) violations.push(`${argsText} was allowed after a correction`)
    if (delivered.has(backendTexts[n]!)) violations.push(`${argsText} was allowed twice`)
    delivered.add(backendTexts[n]!)
    seen.deliveries++
  }
  function open(options: GateOptions): Gate {
    const opened: Gate = createGate({
      tools: [{ name: 't', parallel, handler }],
      timeoutMs: 1000,
      handlers: [({ args }: any) => ({ kind: args.cents > CAP ? 'rejected' : 'no-result' })],
      onEvent: (event) => event.type === 'end' && opened === gate && ends.push(event.call),
      ...options,
    })
    opened.store.subscribe(() => opened === gate && onNextUpdate.shift()?.())
    return opened
  }

  let gate = open({ ledger: durable ? store.ledger : undefined })
  const stream = handFed()
  let streamOpen = true
  turns.push(gate.ingest(stream.source).catch(() => {}))
  const script = remote.flatMap((isRemote, n): CallEvent[] => [
    { type: 'start', ref: `${n}`, id: 'same', name: 't', remote: isRemote },
    { type: 'delta', ref: `${n}`, text: backendTexts[n]! },
    { type: 'end', ref: `${n}` },
    { type: 'approval-request', ref: `${n}`, editable: true, deliver },
  ])

  function act(step: any): void {
    const call = gate.getCalls()[step.index]
    if (step.do === 'feed' && script.length) void stream.send(...script.splice(0, step.count * 3))
    else if (step.do === 'feed' && streamOpen) {
      streamOpen = false
      void stream.close()
    }
    if (step.do === 'grant') {
      granted = true
      void gate.setMode('t', 'always-allow')
    }
    if (step.do === 'cancel' && call) void gate.cancel(call.key)
    if (step.do === 'stop') void gate.cancel()
    if (step.do === 'throw') throw new Error('A faulty subscriber.')
    if (step.do === 'replace') gate.setTools([{ name: 't', parallel, handler }])
    if (step.do === 'return') runs.get(step.index)?.resolve('result')
    if (step.do === 'answer' && call?.status === 'pending') {
      const args = step.cents && textOf(step.index, step.cents)
      if (step.allow) allowedTexts.add(args ?? call.argsText)
      granted ||= step.allow && step.scope === 'session'
      const action = step.allow ? 'allow' : 'deny'
      void gate.respond(call.key, { action, scope: step.scope, args, revision: call.revision })
    }
    if (step.do === 'correct' && call?.remote && call.status !== 'streaming') {
      backendTexts[step.index] = textOf(step.index, ++corrections + (step.over ? CAP : 0))
      gate.apply({ type: 'end', ref: call.ref, text: backendTexts[step.index] })
    }
    if (step.do === 'report' && call?.remote) gate.apply({ type: 'result', ref: call.ref, result: 'ok' })
  }

  async function calm() {
    store.heal()
    await idle()
  }

  return {
    violations,
    seen,
    ends,
    gate: () => gate,
    async take(step: any) {
      if (step.do === 'idle') await idle()
      else if (step.do === 'subscriber')
        onNextUpdate.push(...Array(step.skip).fill(() => {}), () => act(step.step))
      else if (step.do === 'ledger') {
        if (step.how === 'slow') store.control.slow = true
        if (step.how === 'fail') store.control.failures = 1
        if (step.how === 'release') store.control.release()
        if (step.how === 'heal') store.heal()
      } else if (step.do === 'revoke') {
        onNextUpdate.length = 0
        await calm()
        await gate.setMode('t', 'confirm')
        granted = false
      } else if (step.do === 'restore' && !durable) {
        const closing = gate
        onNextUpdate.length = 0
        gate = open({ restore: JSON.parse(JSON.stringify(closing.snapshot())) })
        closing.dispose()
        restored = true
        turns.push(gate.settled())
      } else act(step)
    },
    /** Stops whatever is left, and waits for every turn. */
    async finish() {
      await calm()
      onNextUpdate.length = 0
      await gate.cancel()
      await Promise.all(turns)
      for (const run of runs.values()) run.resolve('late')
      await idle()
    },
  }
}
