import type { Call, GateClient, Status } from '@callgate/core'

/** Waits for a call that has a status, or that passes a test. */
export function callWhen(gate: GateClient, wanted: Status | ((call: Call) => unknown)): Promise<Call> {
  const test = typeof wanted === 'string' ? (call: Call) => call.status === wanted : wanted
  return new Promise((resolve) => {
    const unsubscribe = gate.store.subscribe(check)
    function check(): void {
      const call = gate.getCalls().find(test)
      if (!call) return
      unsubscribe()
      resolve(call)
    }
    check()
  })
}

/** Waits for a question and answers it. Gives the call as it was shown. */
export async function answerNext(
  gate: GateClient,
  answer: Parameters<GateClient['respond']>[1],
): Promise<Call> {
  const call = await callWhen(gate, 'pending')
  const receipt = await gate.respond(call.key, answer)
  if (!receipt.accepted) throw new Error(`The gate refused the answer: ${receipt.reason}`)
  return call
}
