import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import { ExactNumber, parseExact } from '../json/parser.js'
import { messageOf } from '../values/message-of.js'
import type { CallContext, Tool, Validation } from './tool.js'

/** A tool whose arguments are described by a Standard Schema. */
export interface ToolDefinition<TSchema extends StandardSchemaV1, TContext> extends Omit<
  Tool<TContext>,
  'handler' | 'validate'
> {
  /** A Zod, Valibot or other Standard Schema. */
  input: TSchema
  /** Runs the call with the validated arguments. Without it, `gate.complete` ends the call. */
  execute?(args: StandardSchemaV1.InferOutput<TSchema>, ctx: CallContext & TContext): unknown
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

function describeIssue({ path = [], message }: StandardSchemaV1.Issue): string {
  const place = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.')
  return place ? `${place}: ${message}` : message
}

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
export function defineTool<TSchema extends StandardSchemaV1, TContext = unknown>({
  input,
  execute,
  ...described
}: ToolDefinition<TSchema, TContext>): Tool<TContext> {
  if (!input?.['~standard']) {
    throw new TypeError(
      `The input of "${described.name}" is not a Standard Schema. Pass a Zod or Valibot schema.`,
    )
  }

  async function validate(args: unknown, argString: string): Promise<Validation> {
    // A schema sees only doubles: running with a rounded id would not be what the model sent.
    const inexact = /\d{16}|\d[eE]/.test(argString) && findInexact(parseExact(argString))
    if (inexact) return { error: `${inexact.text} is too large to be read exactly as a number.` }
    const result = await input['~standard'].validate(args)
    return result.issues ? { error: result.issues.map(describeIssue).join('; ') } : { value: result.value }
  }

  async function handler(argString: string, ctx: CallContext & TContext): Promise<unknown> {
    if (ctx?.validated !== undefined) return execute!(ctx.validated, ctx)
    // Called directly, or through a wrapper that dropped `validate`.
    const outcome = await validate(JSON.parse(argString.trim() || '{}'), argString)
    if (outcome.error !== undefined) throw new TypeError(`Invalid arguments: ${outcome.error}`)
    return execute!(outcome.value, ctx)
  }

  return {
    ...described,
    parameters: described.parameters ?? jsonSchemaOf(described.name, input),
    validate,
    ...(execute && { handler }),
  }
}
