import type { GateOptions, Limits, Tool } from '@callgate/core'
import { fieldsOf, own, parseChoices, type Policy } from '@callgate/core/internal'
import { loadGlobsNow } from '@callgate/core/internal/globs'
import type { ToolSet } from 'ai'
import { asJson, type ToolNotes } from '../notes.js'
import { capResults } from '../result-size.js'
import { openApprovals, type Approvals } from './approvals.js'
import type { Claim } from './claim.js'
import { GATED, withFields, type SdkTool } from './gated-tool.js'
import { guardInput, guardPrompt, guardRun, warnOnce } from './guards.js'
import { createJudge, type Judge } from './judge.js'
import { readChoices } from './read-choices.js'
import { joinApproval } from './tool-approval.js'
import { traitsOf } from './traits.js'

/** What `gateTools` takes. Modes, rules and managed settings name a tool by its key in the tool set. */
export interface GateToolsOptions extends Pick<
  GateOptions,
  'defaultMode' | 'modes' | 'rules' | 'matchers' | 'managed' | 'workspace'
> {
  /** The person's modes and rules, straight from the request. If they are malformed, nothing runs unasked. */
  choices?: unknown
  /** Lets each approval be used once, by a run or by a denial. The default remembers the latest 10,000 in this process. */
  claim?: Claim
  /** How many characters of a result the model reads, unless its tool says otherwise. Default: 2,000,000. */
  limits?: Pick<Limits, 'resultSize'>
  /** The request's `experimental_toolCallers`. Without it, a code-mode program that was approved finds no tools. */
  toolCallers?: Record<string, readonly string[] | undefined>
}

function policyOf({
  defaultMode,
  modes,
  rules,
  matchers,
  managed,
  workspace,
  choices,
}: GateToolsOptions): Policy {
  const { deny = [], ask = [] } = managed ?? {}
  if (![deny, ask].every(Array.isArray))
    throw new TypeError('managed.deny and managed.ask are lists of tool names.')
  loadGlobsNow()
  return {
    ...parseChoices({ defaultMode, modes, rules }),
    matchers,
    managed,
    workspace,
    ...readChoices(choices),
  }
}

const TOOL_SEARCH = Symbol.for('vercel.ai.toolSearch')

/** Whether a deny or an ask depends on a call's arguments. */
const isJudgedByCall = (tool: Tool, rules: Policy['rules'] = []): boolean =>
  !!tool.checkAutoAction || rules.some((rule) => rule.action !== 'allow' && rule.tool === tool.name)

function notesFor(tool: Tool, runsIn: ToolNotes['runsIn'], policy: Policy): ToolNotes {
  const { title, scopes, kind, providerName } = tool
  return asJson({
    version: 1,
    runsIn,
    title,
    scopes,
    kind,
    providerName,
    fields: fieldsOf(tool),
    warning: tool.confirmAlwaysAllow || undefined,
    needsHuman: policy.managed?.ask?.includes(tool.name) || undefined,
    mayNeedHuman: isJudgedByCall(tool, policy.rules) || !!(policy.workspace && kind) || undefined,
  })
}

/** A provider runs its own tools before the route hears of the call. All that can be done is not to offer one. */
function mayOffer(traits: Tool, judge: Judge, policy: Policy): boolean {
  const verdict = judge.verdict({})
  if (verdict.action === 'deny') return false
  const needsHuman = verdict.action === 'ask' && verdict.needsHuman
  if (!needsHuman && !isJudgedByCall(traits, [...(policy.rules ?? []), ...(policy.choices?.rules ?? [])]))
    return true
  warnOnce(
    `The tool "${traits.name}" is left out: its provider runs it, so its calls cannot be checked first.`,
  )
  return false
}

/** The SDK replaces a code-mode tool with the one that its `bind` makes, so that one needs the guards too. */
function guardCaller(tool: SdkTool, guard: (bound: SdkTool) => SdkTool, callees: () => ToolSet): object {
  const caller = (tool as { experimental_toolCaller?: { bind?(tools: ToolSet): SdkTool } })
    .experimental_toolCaller
  if (!caller || !Object.hasOwn(caller, 'bind')) return {}
  const bind = (tools: ToolSet): SdkTool => guard(caller.bind!(tools))
  // The SDK binds nothing for a call that it resumes.
  const execute: SdkTool['execute'] = (input, call) => bind(callees()).execute!(input, call)
  return Object.defineProperty(tool.execute ? { execute } : {}, 'experimental_toolCaller', {
    value: { ...caller, bind },
  })
}

function gateTool(
  name: string,
  tool: SdkTool,
  policy: Policy,
  approvals: Approvals,
  callees: () => ToolSet,
  resultSize: number | undefined,
): SdkTool | undefined {
  const traits = traitsOf(name, tool)
  // The SDK gives a tool search its `execute` at each step, and has none for an approved call.
  const neverAsks = TOOL_SEARCH in tool
  const judge = createJudge(traits, policy, { neverAsks, mayAskItself: !!tool.needsApproval })
  const isProviders = (tool as { isProviderExecuted?: boolean }).isProviderExecuted !== false
  if (tool.type === 'provider' && !tool.execute && isProviders)
    return mayOffer(traits, judge, policy) ? tool : undefined

  const callgate = notesFor(traits, tool.execute ? 'route' : 'page', policy)
  function guard(given: SdkTool): SdkTool {
    const guarded = withFields(given, {
      ...(given.execute && !neverAsks ? guardRun(given, judge, approvals) : guardInput(given, judge)),
      ...capResults(given, traits.resultSize ?? resultSize),
      metadata: { ...tool.metadata, callgate },
      [GATED]: { judge, approvals },
    })
    return approvals.isUnsure ? withFields(guarded, guardPrompt(guarded, approvals)) : guarded
  }
  return withFields(guard(tool), guardCaller(tool, guard, callees))
}

function gateAll<Tools extends ToolSet>(tools: Tools, options: GateToolsOptions = {}): Tools {
  const policy = policyOf(options)
  const approvals = openApprovals(options.choices, options.claim)
  const calleesOf = (caller: string): ToolSet =>
    Object.fromEntries(
      gated.filter(([name, tool]) => tool && own(options.toolCallers, name)?.includes(caller)),
    ) as ToolSet
  const gated: (readonly [string, SdkTool | undefined])[] = Object.entries(
    tools as Record<string, SdkTool>,
  ).map(
    ([name, tool]) =>
      [
        name,
        gateTool(name, tool, policy, approvals, () => calleesOf(name), options.limits?.resultSize),
      ] as const,
  )
  return Object.fromEntries(gated.filter(([, tool]) => tool)) as Tools
}

/**
 * The same tools, under the gate's policy. A denied call never executes, and the model reads why. An allowed
 * call runs in the same request. Any other asks, and once approved runs at most once. Call it for each request.
 */
export const gateTools: {
  <Tools extends ToolSet>(tools: Tools, options?: GateToolsOptions): Tools
  /** Wrap `ai` 7's `toolApproval` in this, or the SDK skips the gate's questions. The stricter of the two wins. */
  approval<Own>(own: Own): Own
} = /* @__PURE__ */ Object.assign(gateAll, { approval: joinApproval })
