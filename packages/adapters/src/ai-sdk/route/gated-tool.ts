import type { Tool } from 'ai'
import type { Approvals } from './approvals.js'
import type { Judge } from './judge.js'

/** A tool as the SDK takes it. */
export type SdkTool = Tool<unknown, unknown>

/** Where a gated tool keeps what `describeCalls` and `gateTools.approval` need. */
export const GATED = Symbol('callgate.gated')

/** What is kept there. */
export interface Gated {
  judge: Judge
  approvals: Approvals
}

/** The tool of a set with a name. The name comes from a model or a browser. */
export const toolIn = (
  tools: object | undefined,
  name: string,
): (SdkTool & { [GATED]?: Gated }) | undefined =>
  tools && Object.hasOwn(tools, name) ? (tools as Record<string, SdkTool>)[name] : undefined

/** A tool with some fields replaced. Unlike a spread, it keeps the SDK's fields that are not enumerable. */
export const withFields = <Given extends object>(tool: Given, fields: object): Given =>
  Object.create(Object.getPrototypeOf(tool), {
    ...Object.getOwnPropertyDescriptors(tool),
    ...Object.getOwnPropertyDescriptors(fields),
  })
