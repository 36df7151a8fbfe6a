import { compact } from '../values/compact.js'
import { own } from '../values/records.js'

/** A one-line summary of a call's arguments. `hasMore` says that it leaves some out. */
export interface ShortLabel {
  label: string
  hasMore: boolean
}

/** How one argument is shown and edited. */
export interface CallField {
  /** Default: the argument's `title` in the schema, or else its name. */
  label?: string
  /** The value as the tool words it: "€42.10". */
  text?: string
  /** Shows it as a block of text, and edits it in a tall box. */
  multiline?: boolean
  /** With `false`, the gate refuses an edit that changes it. */
  editable?: boolean
  /** Masked wherever a person or a log could read it. */
  sensitive?: boolean
}

/** What a call would do. A null `before` makes a file, and a null `after` deletes one. */
export type Preview =
  { text: string } | { diffs: { path: string; before: string | null; after: string | null }[] }

/** What a call says of itself, for a person. */
export interface Words {
  /** Stands for the tool's name: "Refund an order". */
  title?: string
  /** What this call does: "Refund €42.10 to order 1182". */
  summary?: string
  /** By argument name. */
  fields?: Record<string, CallField>
  /** The tool's own short form of the arguments. Without one, show condensed JSON. */
  label?: ShortLabel
}

/** Two accounts of a call's arguments as one. The later wins, but what either calls sensitive or read-only stays so. */
export function mergeFields(earlier: Words['fields'], later: Words['fields']): Words['fields'] {
  if (!earlier || !later) return earlier ?? later
  const merged = Object.keys({ ...earlier, ...later }).map((name) => {
    const old = own(earlier, name)
    const kept = {
      sensitive: old?.sensitive || undefined,
      editable: old?.editable === false ? false : undefined,
    }
    return [name, { ...old, ...own(later, name), ...compact(kept) }]
  })
  return Object.fromEntries(merged)
}

/** Blanks what was said of a call's old arguments. How its fields are labelled and guarded stays. */
export const withoutOldWords = ({ fields }: Words): Words & { preview: undefined; askReason: undefined } => ({
  summary: undefined,
  label: undefined,
  preview: undefined,
  askReason: undefined,
  fields:
    fields &&
    Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [
        name,
        compact<CallField>({ ...field, text: undefined }),
      ]),
    ),
})
