import { isRecord } from '@callgate/core/internal'

/** A LangGraph interrupt. */
export interface Interrupt {
  id?: string
  value?: unknown
  response_schema?: unknown
}

/** One call that an interrupt of `humanInTheLoopMiddleware` asks about. */
export interface Action {
  interruptId: string
  /** Its place in a batched interrupt. One in `per_call` mode has none, and names its call. */
  index?: number
  callId?: string
  name: string
  args: Record<string, unknown>
  note?: string
  /** The types of decision that the interrupt takes for it. */
  allowed: string[]
  schema?: object
}

/** What the middleware is told about one action. */
export type Decision =
  { type: 'approve' } | { type: 'edit'; args: unknown } | { type: 'reject' | 'respond'; message: string }

type Fields = Record<string, unknown>

const DECISIONS = ['approve', 'edit', 'reject', 'respond']

const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {})
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : [])

/** The middleware's default description repeats the arguments, secrets included. */
const noteOf = (description: unknown, name: string): string | undefined =>
  typeof description === 'string' && !description.includes(`\n\nTool: ${name}\nArgs: `)
    ? description
    : undefined

function toAction(
  interruptId: unknown,
  { name, args, description }: Fields,
  allowed: unknown,
  schema: unknown,
): Action {
  if (typeof interruptId !== 'string') throw new TypeError('An interrupt has no id.')
  if (typeof name !== 'string' || !isRecord(args))
    throw new TypeError('An interrupt asks about a call with no name or arguments.')
  if (!Array.isArray(allowed) || !DECISIONS.some((type) => allowed.includes(type)))
    throw new TypeError(`An interrupt allows no known decision about "${name}".`)
  return {
    interruptId,
    name,
    args,
    allowed,
    note: noteOf(description, name),
    schema: isRecord(schema) ? schema : undefined,
  }
}

/** The actions of an interrupt. There are none if it is the app's own. Throws if it is malformed. */
export function actionsOf({ id, value, response_schema }: Interrupt): Action[] {
  const fields = fieldsOf(value)
  if (fields.type === 'tool_approval') {
    const schema = fieldsOf(response_schema)
    const decisions = listOf(schema.oneOf ?? schema.anyOf ?? [schema]).map(({ properties }) =>
      fieldsOf(properties),
    )
    const allowed = decisions.flatMap(({ type }) => fieldsOf(type).const ?? [])
    const edit = fieldsOf(decisions.find(({ edited_action }) => edited_action)?.edited_action)
    return [
      {
        ...toAction(id, fields, allowed, fieldsOf(edit.properties).args),
        callId: String(fields.tool_call_id),
      },
    ]
  }

  // Python's middleware spells each name in snake case.
  const requests = fields.actionRequests ?? fields.action_requests
  if (requests === undefined) return []
  if (!listOf(requests).length) throw new TypeError('An interrupt has no list of actions.')
  const configs = listOf(fields.reviewConfigs ?? fields.review_configs)
  return listOf(requests).map((request, index) => {
    const config = configs.find((one) => (one.actionName ?? one.action_name) === request.name) ?? {}
    const allowed = config.allowedDecisions ?? config.allowed_decisions
    return { ...toAction(id, request, allowed, config.argsSchema ?? config.args_schema), index }
  })
}

/** The value to resume with, by interrupt id. */
export function resumeOf(decided: [Action, Decision][]): Record<string, unknown> {
  const resume = new Map<string, { decisions?: unknown[] }>()
  for (const [{ interruptId, index, name }, decision] of decided) {
    const edited = decision.type === 'edit' && { name, args: decision.args }
    const spelt = edited ? { type: 'edit', editedAction: edited, edited_action: edited } : decision
    const decisions = resume.get(interruptId)?.decisions ?? []
    decisions[index ?? 0] = spelt
    resume.set(interruptId, index === undefined ? (spelt as object) : { decisions })
  }
  return Object.fromEntries(resume)
}
