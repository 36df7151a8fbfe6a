import { ExactNumber } from '@callgate/core/internal/json'
import { textOf, type Schema } from '../arguments/schema-parts.js'
import { isWrittenAlike } from './draft.js'

/** One of the values that a schema lists. */
export interface Option {
  value: unknown
  title?: string
  description?: string
}

/** The values that a field offers. */
export interface Options {
  listed: Option[]
  /** Any other text is allowed too. */
  open: boolean
}

/** The options of a flattened schema that lists its values, with `enum`, `const`, or a union of them. */
export function optionsOf(schema: Schema): Options | undefined {
  if ('const' in schema) return { listed: [{ value: schema.const }], open: false }
  if (Array.isArray(schema.enum)) {
    const names: unknown[] = Array.isArray(schema.enumNames) ? schema.enumNames : []
    const listed = schema.enum.map((value, index) => ({ value, title: textOf(names[index]) }))
    return { listed: listed.filter(({ value }) => value !== null), open: false }
  }
  const options: Options = { listed: [], open: false }
  for (const branch of (schema.anyOf ?? []) as Schema[]) {
    const inner = optionsOf(branch)
    if (!inner && branch.type !== 'string') return undefined
    options.open ||= inner?.open ?? true
    const words = { title: textOf(branch.title), description: textOf(branch.description) }
    for (const option of inner?.listed ?? [])
      options.listed.push(inner!.listed.length === 1 ? { ...option, ...words } : option)
  }
  return options.listed.length ? options : undefined
}

/** Whether a draft's value is an option's. `1.0` is the option `1`. */
export const isOption = (value: unknown, option: Option): boolean =>
  value instanceof ExactNumber && typeof option.value === 'number'
    ? Number(value.text) === option.value
    : isWrittenAlike(value, option.value)
