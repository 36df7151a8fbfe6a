import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import type { Prompt } from '../calls/prompt.js'
import type { Preview } from '../calls/words.js'
import type { Issue } from '../json/issue.js'
import { ExactNumber, parseExact } from '../json/parser.js'
import type { AutoAction } from '../policy/decision.js'
import { messageOf } from '../values/message-of.js'
import type { CallContext, Field, PreviewContext, Tool, Validation } from './tool.js'
import type { AsJson, TypedTool } from './typed.js'

/** The arguments that a tool's hooks get: the validated value, as the card shows it. */
type Shown<TSchema extends StandardSchemaV1> = AsJson<StandardSchemaV1.InferOutput<TSchema>>

/** A tool whose arguments are described by a Standard Schema. */
export interface ToolDefinition<TSchema extends StandardSchemaV1, TContext, TResult = unknown> extends Omit<
  Tool<TContext>,
  'handler' | 'validate' | 'describe' | 'fields' | 'preview' | 'prompt'
> {
  /** A Zod, Valibot or other Standard Schema. */
  input: TSchema
  /** The typed spelling of `checkAutoAction`. */
  policy?(args: Shown<TSchema>): AutoAction | AutoAction['action'] | undefined
  /** What one call does, for its card and its question. Sensitive values are masked. */
  describe?(args: Shown<TSchema>): string | undefined
  /** By argument name. */
  fields?: {
    [Name in keyof Shown<TSchema>]?: Field<Exclude<Shown<TSchema>[Name], undefined>, Shown<TSchema>>
  }
  /** What would happen, for the question. It must have no effects. */
  preview?(
    args: Shown<TSchema>,
    ctx: PreviewContext & TContext,
  ): Preview | undefined | Promise<Preview | undefined>
  /** In place of `execute`: a question for the person, whose reply is the call's result. */
  prompt?(args: Shown<TSchema>): Prompt
  /** Runs the call with the validated arguments. Without it, `gate.complete` ends the call. */
  execute?(args: StandardSchemaV1.InferOutput<TSchema>, ctx: CallContext & TContext): TResult
}

function findInexact(value: unknown): ExactNumber | undefined {
  // A fraction is approximate by nature; an integer, such as an id, is not.
  if (value instanceof ExactNumber)
    return /^-?\d+$/.test(value.text) || !isFinite(Number(value.text)) ? value : undefined
  if (typeof value !== 'object' || !value) return undefined
  for (const item of Object.values(value)) {
    const found = findInexact(item)
    if (found) return found
  }
  return undefined
}

const asIssue = ({ path = [], message }: StandardSchemaV1.Issue): Issue => ({
  path: path
    .map((step) => (typeof step === 'object' ? step.key : step))
    .map((key) => (typeof key === 'number' ? key : String(key))),
  message,
})

const describeIssue = ({ path, message }: Issue): string =>
  path.length ? `${path.join('.')}: ${message}` : message

function jsonSchemaOf(name: string, schema: StandardSchemaV1): object | undefined {
  try {
    return (schema['~standard'] as Partial<StandardJSONSchemaV1.Props>).jsonSchema?.input({
      target: 'draft-07',
      // Without this, Zod refuses a schema that holds a date.
      libraryOptions: { unrepresentable: 'any' },
    })
  } catch (cause) {
    const message = `The input of "${name}" cannot be written as JSON Schema (${messageOf(cause)}). Pass \`parameters\` too.`
    throw new TypeError(message, { cause })
  }
}

/**
 * Makes a tool that validates its arguments with a Standard Schema. The person sees the validated value,
 * and `execute` gets that same value. `parameters` comes from the schema where its library can write one.
 */
export function defineTool<TSchema extends StandardSchemaV1, TContext = unknown, TResult = unknown>({
  input,
  execute,
  policy,
  ...described
}: ToolDefinition<TSchema, TContext, TResult>): TypedTool<
  Shown<TSchema>,
  AsJson<Exclude<Awaited<TResult>, Error>>,
  TContext
> {
  if (!input?.['~standard']) {
    throw new TypeError(
      `The input of "${described.name}" is not a Standard Schema. Pass a Zod or Valibot schema.`,
    )
  }
  if (policy && described.checkAutoAction) {
    throw new TypeError(
      `"${described.name}" has both policy and checkAutoAction, which are one hook. Keep one.`,
    )
  }

  function checkAutoAction(argString: string): AutoAction | undefined {
    const view = policy!(JSON.parse(argString))
    return typeof view === 'string' ? { action: view } : view
  }

  async function validate(args: unknown, argString: string): Promise<Validation> {
    // A schema sees only doubles: running with a rounded id would not be what the model sent.
    const inexact = /\d{16}|\d[eE]/.test(argString) && findInexact(parseExact(argString))
    if (inexact) return { error: `${inexact.text} is too large to be read exactly as a number.` }
    const result = await input['~standard'].validate(args)
    if (!result.issues) return { value: result.value }
    const issues = result.issues.map(asIssue)
    return { error: issues.map(describeIssue).join('; '), issues }
  }

  async function handler(argString: string, ctx: CallContext & TContext): Promise<unknown> {
    if (ctx?.validated !== undefined) return execute!(ctx.validated, ctx)
    // Called directly, or through a wrapper that dropped `validate`.
    const outcome = await validate(JSON.parse(argString.trim() || '{}'), argString)
    if (outcome.error !== undefined) throw new TypeError(`Invalid arguments: ${outcome.error}`)
    return execute!(outcome.value, ctx)
  }

  return {
    ...(described as Tool<TContext>),
    parameters: described.parameters ?? jsonSchemaOf(described.name, input),
    validate,
    ...(policy && { checkAutoAction }),
    ...(execute && { handler }),
  }
}
