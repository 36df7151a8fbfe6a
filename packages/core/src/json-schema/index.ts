import { findIssues, wordIssues } from '../json/check-schema.js'
import type { Tool, Validation } from '../tools/tool.js'

type AnyTool = Tool<never>

/** The gate decides open calls again when a tool's identity changes, so each tool has one wrapper. */
const wrappers = new WeakMap<AnyTool, AnyTool>()

/**
 * Makes tools check their arguments against `parameters` before anyone is asked.
 * The originals are left as they are, and the same tool always gives the same wrapper. A class instance's
 * methods keep their `this`, but the wrapper is a plain object.
 */
export function withValidation<T extends AnyTool>(tools: readonly T[]): T[]
/** Makes one tool check its arguments against `parameters` before anyone is asked. */
export function withValidation<T extends AnyTool>(tool: T): T
export function withValidation(tools: AnyTool | readonly AnyTool[]): AnyTool | AnyTool[] {
  return 'name' in tools ? wrapperOf(tools) : tools.map(wrapperOf)
}

function wrapperOf(tool: AnyTool): AnyTool {
  let wrapper = wrappers.get(tool)
  if (!wrapper) {
    wrapper = forward(tool)
    wrapper.validate = (args, argString) => validate(tool, args, argString)
    wrappers.set(tool, wrapper).set(wrapper, wrapper)
  }
  return wrapper
}

/** A plain object that reads through to a tool, whose methods keep their `this` and so their private fields. */
function forward(tool: AnyTool): AnyTool {
  const wrapper = {} as AnyTool
  for (
    let owner: object | null = tool;
    owner && owner !== Object.prototype;
    owner = Object.getPrototypeOf(owner)
  ) {
    for (const key of Reflect.ownKeys(owner)) {
      if (key === 'constructor' || key === 'validate' || Object.hasOwn(wrapper, key)) continue
      const get = (): unknown => {
        const value: unknown = Reflect.get(tool, key)
        return typeof value === 'function' ? value.bind(tool) : value
      }
      Object.defineProperty(wrapper, key, { enumerable: true, get })
    }
  }
  return wrapper
}

function validate(tool: AnyTool, args: unknown, argString: string): Validation | Promise<Validation> {
  try {
    const issues = tool.parameters && findIssues(tool.parameters, args, argString.length)
    if (issues) return { error: wordIssues(issues), issues }
  } catch (cause) {
    const [reason] = (cause instanceof Error ? cause.message : String(cause)).split(/\n| {2}/)
    return {
      error: `The arguments could not be checked against the JSON Schema of "${tool.name}", which may be broken: ${reason}`,
    }
  }
  return tool.validate?.(args, argString) ?? {}
}
