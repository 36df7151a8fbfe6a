import type { Gate } from '@callgate/core'
import type { Link, LinkGate } from '@callgate/core/link'
import { askPerson } from '../ask-person.js'
import type { ClaudeLabels } from './labels.js'
import { offersOf, type Suggestion } from './suggestions.js'
import { needsPerson, toolOf } from './tools.js'
import { answersOf, formOf, type UserQuestion } from './user-questions.js'

type Input = Record<string, unknown>

/** A gate, or a server's conversation. */
export type ExplainingGate = LinkGate & Pick<Gate, 'explain'>

/** What the runtime says with a question. `requiresUserInteraction` is sent, but not declared. */
export interface Request {
  signal: AbortSignal
  toolUseID: string
  suggestions?: Suggestion[]
  decisionReason?: string
  suppressAlwaysAllowRule?: boolean
  defaultToNo?: boolean
  autoModeUnchecked?: true
  matchedAskRule?: object
  requiresUserInteraction?: boolean
}

/** What `canUseTool` returns. */
export type Permission =
  | { behavior: 'allow'; updatedInput: Input; updatedPermissions?: Suggestion[] }
  | { behavior: 'deny'; message: string; interrupt?: boolean }

/** The two ways in which the runtime consults the gate. */
export interface Permissions {
  /** The `PreToolUse` hook. It makes the runtime ask about a call that it would allow, if policy would not. */
  beforeTool(hook: { tool_name: string; tool_input: unknown; cwd: string }): Promise<object>
  canUseTool(name: string, input: Input, request: Request): Promise<Permission>
}

const ASK = { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'ask' } }
const NO_ANSWER = 'The user chose not to answer.'

/** Makes the callbacks for one query. `stopped` gives the signal that Stop aborts. */
export function createPermissions(
  gate: ExplainingGate,
  link: Link,
  { labels, stopped }: { labels: ClaudeLabels; stopped(): AbortSignal },
): Permissions {
  let firstFolder: string | undefined
  let folder: string | undefined

  /** Where a command would run, if not where the session began. Rules would misread its relative paths. */
  const folderOf = (name: string): string | undefined =>
    toolOf(name).kind === 'shell' && folder !== firstFolder ? folder : undefined

  const explain = (name: string, args: unknown): ReturnType<Gate['explain']> =>
    gate.explain({ ...toolOf(name), args, remote: true })

  async function beforeTool({
    tool_name,
    tool_input,
    cwd,
  }: Parameters<Permissions['beforeTool']>[0]): Promise<object> {
    firstFolder ??= cwd
    folder = cwd
    if (folderOf(tool_name)) return ASK
    try {
      const { action, by, needsHuman } = await explain(tool_name, tool_input)
      // A call that only the default would ask about is left to the runtime's own settings.
      return action === 'deny' || needsHuman || (action === 'ask' && by) ? ASK : {}
    } catch (cause) {
      link.report(cause)
      return ASK
    }
  }

  async function decide(name: string, input: Input, request: Request): Promise<Permission> {
    const { signal, toolUseID: id, suggestions = [], suppressAlwaysAllowRule } = request
    // The message that announced the call arrived first, and is still on its way to the card.
    await new Promise((resolve) => setTimeout(resolve))
    const shown = link.get(id)
    // The runtime may have changed the arguments since, as by making a path absolute.
    if (shown?.isOpen && !shown.isAsked && shown.name === name) shown.end(input)
    const call = { ...toolOf(name), id, args: input, stoppable: true }

    if (name === 'AskUserQuestion' && (await explain(name, input)).action !== 'deny') {
      const questions = input.questions as UserQuestion[]
      const card = link.see(call)
      const reply = await askPerson(
        card,
        formOf(questions, labels.otherAnswer),
        AbortSignal.any([signal, stopped()]),
      )
      if (reply.action === 'accept')
        return { behavior: 'allow', updatedInput: { ...input, answers: answersOf(questions, reply.content) } }
      if (card.isOpen) card.finish({ status: 'denied', error: NO_ANSWER })
      return { behavior: 'deny', message: NO_ANSWER, interrupt: stopped().aborted }
    }

    const elsewhere = folderOf(name)
    const { matchedAskRule, autoModeUnchecked, defaultToNo, requiresUserInteraction } = request
    const isForPerson = !!(
      matchedAskRule ||
      autoModeUnchecked ||
      defaultToNo ||
      requiresUserInteraction ||
      elsewhere
    )
    const offers = suppressAlwaysAllowRule || isForPerson ? [] : offersOf(suggestions, labels)
    const answer = await link.ask(call, {
      signal,
      editable: true,
      note:
        [request.decisionReason, elsewhere && labels.runsIn(elsewhere)].filter(Boolean).join('\n') ||
        undefined,
      managedApprovalRequired: isForPerson || needsPerson(name, input),
      confirmAlwaysAllow: call.kind === 'shell',
      scopes: suppressAlwaysAllowRule ? ['once'] : undefined,
      choices: offers.map(({ label }, index) => ({
        id: String(index),
        label,
        action: 'allow',
        scope: 'session',
      })),
    })
    if (answer.action !== 'allow') {
      const message = 'message' in answer ? answer.message : ''
      return { behavior: 'deny', message, interrupt: answer.action === 'cancel' }
    }
    const chosen = offers[Number(answer.choice)]
    const updatedInput = (answer.editedArgs ?? input) as Input
    return { behavior: 'allow', updatedInput, updatedPermissions: chosen && [chosen.update] }
  }

  return {
    beforeTool,
    canUseTool: (name, input, request) =>
      decide(name, input, request).catch((cause: unknown) => {
        link.report(cause, request.toolUseID)
        return { behavior: 'deny', message: 'The call could not be checked, so it did not run.' }
      }),
  }
}
