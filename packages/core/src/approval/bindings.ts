import type { Call, CallError } from '../calls/call.js'
import { inspect, type Inspected } from '../tools/inspect.js'
import { describe } from '../tools/registry.js'
import type { Tool } from '../tools/tool.js'
import type { Catalog } from './catalog.js'

/** The tool that a call was decided for, and what it made of the arguments. */
export interface Binding {
  tool?: Tool<never>
  /** Kept apart, so that changing the tool object later changes nothing that was allowed. */
  handler?: Tool<never>['handler']
  inspected?: Inspected
}

/** Ties each open call to the tool and the validated value for exactly what it shows. */
export interface Bindings {
  bind(key: string, tool: Tool<never> | undefined, inspected?: Inspected): void
  /** A call's binding, if it was made for the tool and the arguments as they are now. */
  current(call: Call): Binding | undefined
  /**
   * Checks that a call is still usable, and binds it if need be, as after a restore or another gate's commit.
   * Gives the binding, or why the call fails, or nothing when it must be decided again.
   */
  verify(call: Call): Promise<(Binding & { error?: undefined }) | { error: CallError } | undefined>
  /** The keys of the calls whose tool has been replaced or taken away. */
  outdated(calls: Call[]): string[]
  release(key: string): void
}

const asArguments = (argsText: string): Pick<Call, 'argsText' | 'args'> => ({
  argsText,
  args: JSON.parse(argsText),
})

/** Makes the owner of a gate's bindings. */
export function createBindings(
  toolOf: Catalog['toolOf'],
  getOpen: (key: string) => Call | undefined,
): Bindings {
  const bindings = new Map<string, Binding>()

  function bind(key: string, tool: Tool<never> | undefined, inspected?: Inspected): void {
    const known = bindings.get(key)
    const handler = known && known.tool === tool && inspected ? known.handler : tool?.handler
    if (getOpen(key)) bindings.set(key, { tool, handler, inspected })
  }

  function current(call: Call): Binding | undefined {
    const known = bindings.get(call.key)
    return known?.tool === toolOf(call) && known?.inspected?.shown.argsText === call.argsText
      ? known
      : undefined
  }

  return {
    bind,
    current,
    async verify(call) {
      if (call.remote) return {}
      const { key, argsText, sourceText = argsText } = call
      const tool = toolOf(call)
      const known = current(call)
      if (known) {
        const error = tool?.validate && (await inspect(tool, asArguments(sourceText), true)).error
        return error ? { error } : known
      }
      const { toolId, fingerprint, warning } = describe(tool, call)
      if (toolId !== call.toolId || fingerprint !== call.fingerprint || (warning && !call.warning))
        return undefined
      // A default such as a random id differs each time, but validating the shown value reproduces it.
      for (const text of new Set([sourceText, argsText])) {
        const inspected = await inspect(tool, asArguments(text))
        if (getOpen(key)?.argsText !== argsText || tool !== toolOf(call)) break
        if (inspected.error || inspected.shown.argsText !== argsText) continue
        bind(key, tool, inspected)
        return bindings.get(key)
      }
      return undefined
    },
    outdated: (calls) =>
      calls.flatMap((call) =>
        bindings.has(call.key) && bindings.get(call.key)!.tool !== toolOf(call) ? call.key : [],
      ),
    release: (key) => void bindings.delete(key),
  }
}
