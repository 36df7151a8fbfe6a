import type { Call } from '../calls/call.js'
import { inspect } from '../tools/inspect.js'
import { describe, toolOf } from '../tools/registry.js'
import { beginDeciding } from './deciding.js'
import type { Live } from './live.js'
import type { Runtime } from './runtime.js'

const asArguments = (argsText: string): Pick<Call, 'argsText' | 'args'> => ({
  argsText,
  args: JSON.parse(argsText),
})

/**
 * Makes sure that a call is still usable, and that this gate holds the tool and the validated value for
 * exactly what it shows, which it does not after a restore or another gate's commit. When that cannot be
 * had, the call fails or is decided again.
 */
export async function bind(gate: Runtime, call: Call, live: Live): Promise<boolean> {
  if (call.remote) return true
  const { key, revision, argsText, sourceText = argsText } = call
  const tool = toolOf(gate.registry, call)
  if (live.bound?.tool === tool && live.bound?.inspected?.shown.argsText === argsText) {
    const error = tool?.validate && (await inspect(tool, asArguments(sourceText), true)).error
    if (error) await gate.step(key, { status: 'failed', error }, revision)
    return !error
  }
  const { toolId, fingerprint, warning } = describe(tool, call)
  if (toolId === call.toolId && fingerprint === call.fingerprint && (call.warning || !warning)) {
    // A default such as a random id differs each time, but validating the shown value reproduces it.
    for (const text of new Set([sourceText, argsText])) {
      const inspected = await inspect(tool, asArguments(text))
      if (gate.calls.get(key)?.revision !== revision) return false
      if (inspected.error || inspected.shown.argsText !== argsText || tool !== toolOf(gate.registry, call))
        continue
      live.bound = { tool, handler: tool?.handler, inspected }
      return true
    }
  }
  void beginDeciding(gate, key, (current) => (current.revision === revision ? {} : undefined))
  return false
}

/** Decides again each call whose tool has been replaced or taken away. */
export function followTools(gate: Runtime): void {
  for (const [key, { bound }] of gate.live) {
    const call = gate.calls.get(key)!
    const isBackends = call.remote && call.status !== 'pending' && call.status !== 'deciding'
    if (bound && !isBackends && bound.tool !== toolOf(gate.registry, call)) void beginDeciding(gate, key)
  }
}
