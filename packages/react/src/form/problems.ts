import { format as FORMATS } from '@cfworker/json-schema'
import type { Issue } from '@callgate/core'
import { own } from '@callgate/core/internal/json'
import { textOf, type Schema } from '../arguments/schema-parts.js'
import { printJson } from '../long-text/print-json.js'
import type { formFieldStrings } from '../strings/form-fields.js'
import type { questionStrings } from '../strings/question.js'
import { mapLeaves, Unfinished } from './draft.js'
import { isOption, type Options } from './options.js'
import { typeAskedFor, typeOf, type Field } from './plan.js'
import { numberText } from './values.js'

/** The words that errors are made of. */
export type Words = Pick<typeof questionStrings, 'invalidJson'> & typeof formFieldStrings

type TypeName = Parameters<Words['formWrongType']>[0]
const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object']

const limit = (value: unknown): number => (typeof value === 'number' ? value : NaN)

function numberProblem(text: string, schema: Schema, words: Words): string | undefined {
  const value = Number(text)
  if (schema.type === 'integer' && !Number.isInteger(value)) return words.formWrongType('integer')
  // Draft 4 writes an exclusive bound as a flag beside the bound.
  const above = limit(schema.exclusiveMinimum === true ? schema.minimum : schema.exclusiveMinimum)
  const below = limit(schema.exclusiveMaximum === true ? schema.maximum : schema.exclusiveMaximum)
  if (value <= above) return words.formTooSmall(above, true)
  if (value >= below) return words.formTooLarge(below, true)
  if (value < limit(schema.minimum)) return words.formTooSmall(limit(schema.minimum), false)
  if (value > limit(schema.maximum)) return words.formTooLarge(limit(schema.maximum), false)
  const steps = value / limit(schema.multipleOf)
  if (Math.abs(steps - Math.round(steps)) > 1e-6) return words.formNotMultiple(limit(schema.multipleOf))
}

function fitsPattern(text: string, pattern: unknown): boolean {
  try {
    return typeof pattern !== 'string' || new RegExp(pattern, 'u').test(text)
  } catch {
    // The gate has the last word on a pattern that can't be read here.
    return true
  }
}

function textProblem(text: string, schema: Schema, words: Words): string | undefined {
  const length = [...text].length
  const format = textOf(schema.format)
  if (length < limit(schema.minLength))
    return text ? words.formTooShort(limit(schema.minLength)) : words.formRequired
  if (length > limit(schema.maxLength)) return words.formTooLong(limit(schema.maxLength))
  if (own(FORMATS, format ?? '')?.(text) === false || !fitsPattern(text, schema.pattern))
    return text ? words.formWrongFormat(format) : words.formRequired
}

function listProblem(items: unknown[], schema: Schema, words: Words): string | undefined {
  if (items.length < limit(schema.minItems)) return words.formTooFew(limit(schema.minItems))
  if (items.length > limit(schema.maxItems)) return words.formTooMany(limit(schema.maxItems))
  if (schema.uniqueItems === true && new Set(items.map((item) => printJson(item))).size < items.length)
    return words.formRepeated
}

function optionProblem(value: unknown, { listed, open }: Options, words: Words): string | undefined {
  if (listed.some((option) => isOption(value, option))) return
  if (!open || typeof value !== 'string') return words.formChoiceRequired
  if (!value.trim()) return words.formRequired
}

function holdsUnfinished(value: unknown): boolean {
  let found = false
  mapLeaves(value, (leaf) => (found ||= leaf instanceof Unfinished))
  return found
}

/**
 * What is wrong with one field of a completed draft, in words for a person. It covers the keywords that
 * concern one value. The gate checks the rest, and its issues are shown the same way.
 */
export function problemOf(field: Field, words: Words, isReply: boolean): string | undefined {
  const { control, value, schema, presence, options } = field
  if (control === 'fixed') return
  if (presence === 'forbidden') return words.formNotAccepted
  if (value === undefined) {
    if (presence !== 'required' || (control === 'secret' && !isReply)) return
    return options ? words.formChoiceRequired : words.formRequired
  }
  const type = TYPES.find((name) => name === (schema.type ?? typeAskedFor(schema))) as TypeName | undefined
  if (value instanceof Unfinished && !value.typed.trim()) return words.formRequired
  if (value instanceof Unfinished && value.field === 'number')
    return words.formWrongType(type === 'integer' ? type : 'number')
  if (!field.children.length && holdsUnfinished(value)) return words.invalidJson
  if (value === null && schema.nullable === true) return
  if (options && control === 'choice') return optionProblem(value, options, words)
  if (type && typeOf(value) !== typeAskedFor(schema)) return words.formWrongType(type)

  // A tool may well want empty text. A person who was asked something has not answered with it.
  if (value === '' && isReply && presence === 'required') return words.formRequired
  if (typeof value === 'string') return textProblem(value, schema, words)
  if (typeOf(value) === 'number') return numberProblem(numberText(value), schema, words)
  if (!Array.isArray(value)) return
  const stray = options && value.map((item) => optionProblem(item, options, words)).find(Boolean)
  return stray ?? listProblem(value, schema, words)
}

/** Gives each of the gate's issues to the innermost field on its path, and words it. */
export function placeIssue(root: Field, issue: Issue, words: Words): [id: string, text: string] {
  const { path, code } = issue
  let field = root
  for (const key of path) {
    const child = field.children.find((inner) => `${inner.path.at(-1)}` === `${key}`)
    if (!child) break
    field = child
  }
  const text =
    code === 'dropped'
      ? words.formDropped
      : code === 'readonly'
        ? words.formChangedReadOnly
        : words.formIssue(issue)
  const rest = path.slice(field.path.length).join('.')
  return [field.id, rest ? `${rest}: ${text}` : text]
}
