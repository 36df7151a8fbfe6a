import type { Tool } from '@callgate/core'
import type { Workspace } from './workspace.js'

const PROVIDER = 'Demo stand-in'
const RUN_LOG = 'stand-in-runs.log'

/** Takes the place of a tool that a recording calls and the demo lacks. Each run adds one line to a file. */
export function standInTool(name: string, workspace: Workspace): Tool {
  return {
    id: `stand-in:${name}`,
    name,
    description: `Stands in for a tool that a recording calls. It only adds a line to ${RUN_LOG}.`,
    providerName: PROVIDER,
    handler(argString) {
      workspace.append(RUN_LOG, `${name} ${argString.replace(/\s*\n\s*/g, ' ')}\n`)
      return `Stand-in result: the demo has no real "${name}" tool. The call was noted in ${RUN_LOG}.`
    },
  }
}

/** Stand-ins are for recordings alone, and are never offered to a model. */
export const isStandIn = (tool: Tool): boolean => tool.providerName === PROVIDER
