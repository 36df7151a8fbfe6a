import { Validator, type OutputUnit, type Schema, type SchemaDraft } from '@cfworker/json-schema'
import type { Issue } from './issue.js'

const MAX_PROBLEMS = 10
const MAX_PROBLEM_LENGTH = 300
/** Longer arguments are checked only as far as their first fault, since each fault costs memory. */
const FULL_REPORT_SIZE = 65_536
/** These only say that something inside them failed, and that failure is listed too. */
const WRAPPERS =
  /^(\$ref|\$recursiveRef|allOf|if|dependentSchemas|properties|patternProperties|(additional|unevaluated)(Properties|Items)|items|prefixItems)$/

const validators = new WeakMap<object, { full: Validator; quick: Validator }>()

/** What is wrong with a value whose text is `size` long, or undefined. Throws when the schema is broken. */
export function findIssues(schema: object, value: unknown, size: number): Issue[] | undefined {
  let compiled = validators.get(schema)
  if (!compiled)
    validators.set(schema, (compiled = { full: compile(schema, false), quick: compile(schema, true) }))
  const { valid, errors } = (size > FULL_REPORT_SIZE ? compiled.quick : compiled.full).validate(value)
  return valid ? undefined : errors.filter(({ keyword }) => !WRAPPERS.test(keyword)).map(asIssue)
}

/** Issues in words for a model. */
export function wordIssues(issues: Issue[]): string {
  const pointer = ({ path }: Issue): string =>
    `/${path.map((step) => String(step).replaceAll('~', '~0').replaceAll('/', '~1')).join('/')}`
  const problems = [...new Set(issues.map((issue) => `${shorten(pointer(issue))}: ${issue.message}`))]
  const more = problems.length - MAX_PROBLEMS
  return [...problems.slice(0, MAX_PROBLEMS), ...(more > 0 ? [`And ${more} more.`] : [])].join('\n')
}

function compile(schema: object, stopAtFirst: boolean): Validator {
  const text = JSON.stringify(schema)
  // The validator writes to its schema, which may be frozen or shared, so it gets a copy.
  return new Validator(JSON.parse(text, adapt) as Schema, draftOf(schema, text), stopAtFirst)
}

function draftOf({ $schema }: { $schema?: unknown }, text: string): SchemaDraft {
  const declared = String($schema)
  if (/draft-0[34]/.test(declared) || /"exclusiveM(in|ax)imum":(true|false)/.test(text)) return '4'
  if (/draft-0[67]/.test(declared)) return '7'
  return declared.includes('2019-09') ? '2019-09' : '2020-12'
}

/** Accepts two habits of real tool schemas: OpenAPI's `nullable`, and needless escapes in a pattern. */
function adapt(_key: string, value: unknown): unknown {
  const schema = value as Schema | null
  if (schema?.nullable === true && typeof schema.type === 'string') schema.type = [schema.type, 'null']
  if (typeof schema?.pattern === 'string' && !isRegExp(schema.pattern)) {
    const toCode = (_: string, mark: string): string => `\\x${mark.charCodeAt(0).toString(16)}`
    schema.pattern = schema.pattern.replace(/\\([ -/:-@[-`{-~])/g, toCode)
  }
  return value
}

function isRegExp(pattern: string): boolean {
  try {
    return !!new RegExp(pattern, 'u')
  } catch {
    return false
  }
}

function asIssue({ instanceLocation, keyword, error }: OutputUnit): Issue {
  const path = instanceLocation
    .split('/')
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
  const reason = keyword === 'false' ? 'Not allowed here.' : error.replace(/^Instance/, 'Value')
  // The library words `maxProperties` as if it were `minProperties`.
  return {
    path,
    message: shorten(
      keyword === 'maxProperties' ? reason.replace('does not have at least', 'has more than') : reason,
    ),
  }
}

function shorten(text: string): string {
  return text.length > MAX_PROBLEM_LENGTH
    ? `${text.slice(0, MAX_PROBLEM_LENGTH).replace(/\p{Cs}$/u, '')}…`
    : text
}
