import type { Call, CallFields } from '../calls/call.js'
import { decided } from '../calls/reduce.js'
import type { PermissionResult } from '../policy/handler.js'
import { inspect } from '../tools/inspect.js'
import { describe, toolOf } from '../tools/registry.js'
import { messageOf } from '../values/message-of.js'
import { judge, offersFor } from './judge.js'
import { signalOf, type Live } from './live.js'
import type { Runtime } from './runtime.js'

/** The deadline for a question asked now. One that is already counting is never put back. */
export function deadlineFor(gate: Runtime, current = Infinity): number | undefined {
  const deadline = Math.min(current, Date.now() + (gate.options.timeoutMs ?? Infinity))
  return deadline < Infinity ? deadline : undefined
}

/** A fault that nothing expected ends the call, rather than leaving it open for ever. */
export function failOnFault(gate: Runtime, { key, revision }: Call, cause: unknown): Promise<unknown> {
  gate.report('hook', cause, key)
  const message = `The call could not be checked, so it did not run: ${messageOf(cause)}`
  return gate.step(key, { status: 'failed', error: { code: 'unavailable', message } }, revision)
}

/** Asks the handlers in order, until one settles the call. Any fault makes it need a human. */
async function askHandlers(gate: Runtime, call: Call, live: Live): Promise<PermissionResult | undefined> {
  const { name, toolId, kind, key, revision } = call
  for (const handler of gate.options.handlers ?? []) {
    if (gate.calls.get(key)?.revision !== revision) break
    try {
      const result = await handler(
        { name, toolId, kind, args: JSON.parse(call.argsText), managedApprovalRequired: !!call.needsHuman },
        {
          sessionId: gate.sessionId,
          signal: signalOf(live),
          managedSettingsEnabled: !!(gate.options.managed || live.request?.managedSettingsEnabled),
        },
      )
      if (result?.kind === 'rejected')
        return { kind: 'rejected', reason: result.reason && messageOf(result.reason) }
      if (result?.kind === 'approved') {
        if (result.human === true || !(call.needsHuman || call.manual)) return result
      } else if (result?.kind !== 'no-result') {
        throw new TypeError(
          'A permission handler must return { kind: "approved" | "rejected" | "no-result" }.',
        )
      }
    } catch (cause) {
      gate.report('handler', cause, key)
      call.needsHuman = true
    }
  }
  return undefined
}

async function decideCall(gate: Runtime, deciding: Call): Promise<unknown> {
  const { key, revision } = deciding
  const live = gate.live.get(key)
  if (!live || gate.calls.get(key)?.revision !== revision) return
  const tool = toolOf(gate.registry, deciding)
  if (!tool && !deciding.remote) {
    const message = `Unknown tool "${deciding.name}". Call one of the tools that you were given.`
    return gate.step(key, { status: 'failed', error: { code: 'unknown-tool', message } }, revision)
  }
  const bound: Live['bound'] = (live.bound = { tool, handler: tool?.handler })
  const { sourceText } = deciding
  const source = sourceText ? { argsText: sourceText, args: JSON.parse(sourceText) } : deciding
  const inspected = await inspect(tool, source, deciding.remote)
  if (inspected.error) return gate.step(key, { status: 'failed', error: inspected.error }, revision)
  bound.inspected = inspected
  await gate.standing.refresh()

  const fields = { ...describe(tool, deciding), ...inspected.shown }
  const call = { ...deciding, ...fields }
  let verdict = judge(gate, call)
  if (verdict.action !== 'deny' && gate.options.handlers?.length) {
    if (verdict.action === 'ask' && verdict.needsHuman) call.needsHuman = true
    verdict = judge(gate, call, await askHandlers(gate, call, live))
  }
  if (
    verdict.action === 'deny' ||
    (verdict.action === 'allow' && (!call.manual || verdict.by === 'handler'))
  ) {
    return gate.step(key, { ...fields, ...decided(verdict) }, revision)
  }
  if (live.request?.ask === false)
    return gate.step(key, decided({ action: 'abstain', by: 'handler' }), revision)
  return gate.step(key, { ...fields, ...offersFor(gate, call, verdict), status: 'pending' }, revision)
}

/** Moves a call to `deciding`, and decides it. `fields` may decline, by returning undefined. */
export async function beginDeciding(
  gate: Runtime,
  key: string,
  fields: (call: Call) => Partial<CallFields> | undefined = () => ({}),
): Promise<void> {
  const deciding = await gate.step(key, (call) => {
    const given = fields(call)
    return (
      given && { ...given, status: 'deciding', deadline: deadlineFor(gate, given.deadline ?? call.deadline) }
    )
  })
  if (deciding) await decideCall(gate, deciding).catch((cause: unknown) => failOnFault(gate, deciding, cause))
}
