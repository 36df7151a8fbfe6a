import type { GateOptions, Tool } from '@callgate/core'
import { parseChoices, type Policy } from '@callgate/core/internal'
import type { ToolSet } from 'ai'
import type { ToolNotes } from '../notes.js'
import { defaultClaim, type Claim } from './claim.js'
import { JUDGE } from './describe-calls.js'
import { guardInput, guardRun, type SdkTool } from './guards.js'
import { createJudge } from './judge.js'
import { readChoices } from './read-choices.js'

/** What `gateTools` takes. Modes, rules and managed settings name a tool by its key in the tool set. */
export interface GateToolsOptions extends Pick<
  GateOptions,
  'defaultMode' | 'modes' | 'rules' | 'matchers' | 'managed'
> {
  /** The person's modes and rules, straight from the request. If they are malformed, nothing runs unasked. */
  choices?: unknown
  /** Lets each approval run once. The default remembers the latest 10,000 in this process. */
  claim?: Claim
}

function policyOf({ defaultMode, modes, rules, matchers, managed, choices }: GateToolsOptions): Policy {
  const { deny = [], ask = [] } = managed ?? {}
  if (![deny, ask].every(Array.isArray))
    throw new TypeError('managed.deny and managed.ask are lists of tool names.')
  return { ...parseChoices({ defaultMode, modes, rules }), matchers, managed, ...readChoices(choices) }
}

function notesFor(tool: Tool, runsIn: ToolNotes['runsIn'], policy: Policy): ToolNotes {
  const hasNarrowDeny = policy.rules?.some((rule) => rule.action === 'deny' && rule.tool === tool.name)
  return {
    version: 1,
    runsIn,
    ...(tool.kind && { kind: tool.kind }),
    ...(tool.providerName && { providerName: tool.providerName }),
    ...(tool.confirmAlwaysAllow && { warning: tool.confirmAlwaysAllow }),
    ...(policy.managed?.ask?.includes(tool.name) && { needsHuman: true }),
    ...((hasNarrowDeny || tool.checkAutoAction) && { mayNeedHuman: true }),
  }
}

/**
 * The same tools, under the gate's policy. A denied call never executes, and the model reads why. An allowed
 * call runs in the same request. Any other asks, and once approved runs at most once.
 */
export function gateTools<Tools extends ToolSet>(tools: Tools, options: GateToolsOptions = {}): Tools {
  const policy = policyOf(options)
  const gated = Object.entries(tools as Record<string, SdkTool>).flatMap(
    ([name, tool]): [string, object][] => {
      const traits: Tool = { ...tool, name, description: undefined }
      const judge = createJudge(traits, policy)
      // A provider runs its own tools before the route hears of the call. All that can be done is not to offer one.
      if (tool.type === 'provider' && !tool.execute) {
        const verdict = judge.verdict({})
        return verdict.action === 'deny' || (verdict.action === 'ask' && verdict.needsHuman)
          ? []
          : [[name, tool]]
      }
      const guards = tool.execute
        ? guardRun(tool, judge, options.claim ?? defaultClaim)
        : guardInput(tool, judge)
      const callgate = notesFor(traits, tool.execute ? 'route' : 'page', policy)
      return [[name, { ...tool, ...guards, metadata: { ...tool.metadata, callgate }, [JUDGE]: judge }]]
    },
  )
  return Object.fromEntries(gated) as Tools
}
