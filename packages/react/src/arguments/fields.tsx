'use client'
import type { Call, CallField } from '@callgate/core'
import { own } from '@callgate/core/internal/json'
import { useMemo, type ReactNode } from 'react'
import { Fold } from '../long-text/fold.js'
import { JsonText, JsonViewer } from '../long-text/json-text.js'
import { LongText } from '../long-text/long-text.js'
import { isContainer, printJson } from '../long-text/print-json.js'
import { useChunk } from '../primitives/on-demand.js'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { viewStrings } from '../strings/views.js'
import { diffViews } from './diff.js'
import { findEdit, findLanguage, isPatch } from './recognise.js'
import { flatten, partOf, textOf } from './schema-parts.js'
import { StringValue } from './string-value.js'

const MAX_FIELDS = 30
const MAX_DEPTH = 3
/** A list or an object that holds more values than this is shown as JSON. */
const MAX_NESTED_VALUES = 60

/** How many of `budget` are left after counting a value's parts. Negative if it is too large or deep. */
function spend(value: unknown, budget: number, depth: number): number {
  if (!isContainer(value)) return budget - 1
  if (depth > MAX_DEPTH) return -1
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    budget = spend(value[key], budget, depth + 1)
    if (budget < 0) break
  }
  return budget - 1
}

interface Place {
  call: Call
  depth: number
  /** The value's own schema, for its titles. */
  schema?: unknown
  /** Of the code that the arguments around it hold. */
  language?: string
}

type ValueProps = Place & { name: string; value: unknown; multiline?: boolean; labelled?: boolean }

/** One argument's value, or a part of it. */
export function Value({ name, value, multiline, labelled, ...place }: ValueProps): ReactNode {
  const { call, depth, schema } = place
  if (typeof value === 'string')
    return <StringValue {...place} name={name} text={value} top={depth === 1} {...{ multiline, labelled }} />
  if (isContainer(value) && spend(value, MAX_NESTED_VALUES, depth) < 0) {
    return (
      <div data-cg-part="value" data-cg-type="json">
        <JsonText value={value} exact growing={call.status === 'streaming'} />
      </div>
    )
  }
  if (!isContainer(value) || Object.keys(value).length === 0) {
    return (
      <div data-cg-part="value" data-cg-type="literal">
        <LongText text={printJson(value)} code />
      </div>
    )
  }
  if (!Array.isArray(value)) return <Fields {...place} fields={value} />
  const items = partOf(flatten(schema, call.schema), 0)
  return (
    <ol data-cg-part="items">
      {value.map((item, index) => (
        <li key={index}>
          <Value {...place} name={name} value={item} depth={depth + 1} schema={items} />
        </li>
      ))}
    </ol>
  )
}

function Field({ name, label, children }: { name: string; label?: string; children: ReactNode }): ReactNode {
  return (
    <div data-cg-part="field">
      <dt data-cg-part="field-name">
        <LongText text={label ?? (name || '""')} exact code={!label} />
      </dt>
      <dd data-cg-part="field-value">{children}</dd>
    </div>
  )
}

/** Stands for a sensitive value, whatever the call holds in its place. */
function Masked(): ReactNode {
  const strings = useStrings(viewStrings)
  return (
    <div data-cg-part="value" data-cg-type="masked" role="img" aria-label={strings.maskedValue}>
      ••••••••
    </div>
  )
}

/** Stands where there are no fields, or none yet. */
export function NoFields({ growing }: { growing: boolean }): ReactNode {
  const strings = useStrings(argumentStrings)
  return <div data-cg-part="hint">{growing ? strings.stillArriving : strings.noArguments}</div>
}

/** An object's entries, each under its own name. A view may join two of them, but drops none. */
export function Fields({ fields, ...place }: Place & { fields: Record<string, unknown> }): ReactNode {
  const { call, depth } = place
  const strings = useStrings(argumentStrings)
  const growing = call.status === 'streaming'
  const names = Object.keys(fields)
  const shown = names.slice(0, MAX_FIELDS)
  const schema = flatten(depth ? place.schema : call.schema, call.schema)
  const language = findLanguage(fields) ?? place.language
  const wordsOf = (name: string): CallField => (!depth && own(call.fields, name)) || {}
  const labelOf = (name: string): string | undefined =>
    textOf(wordsOf(name).label) ??
    textOf(flatten(own(schema.properties as typeof schema, name), call.schema).title)
  const plain = shown.filter((name) => !wordsOf(name).sensitive && !textOf(wordsOf(name).text))
  const edit = findEdit(plain, fields, call)
  const holdsPatch = (name: string): boolean =>
    typeof fields[name] === 'string' && isPatch(name, fields[name])
  // It loads while the arguments stream, so that it is there when the question appears.
  const loaded = useChunk(diffViews, !!edit || plain.some(holdsPatch))
  const views = !growing && loaded

  function value(name: string): ReactNode {
    const { sensitive, text, multiline } = wordsOf(name)
    if (sensitive) return <Masked />
    // The marks on a command say why the person is asked, and only its own text can carry them.
    if (text && !plain.includes(name) && !call.uncovered?.some((span) => span.argument === name)) {
      return (
        <div data-cg-part="value" data-cg-type={multiline || text.includes('\n') ? 'prose' : 'text'}>
          <LongText text={text} exact />
        </div>
      )
    }
    if (views && holdsPatch(name))
      return <views.PatchDiff patch={fields[name] as string} language={language} />
    const inner = { call, depth: depth + 1, schema: partOf(schema, name), language }
    return (
      <Value {...inner} name={name} value={fields[name]} multiline={multiline} labelled={!!labelOf(name)} />
    )
  }

  function field(name: string): ReactNode {
    if (views && edit?.includes(name)) {
      const [before, after] = edit.map((key) => fields[key]) as [string, string]
      return (
        name === edit[0] && (
          <Field key={name} name={edit.map((key) => labelOf(key) ?? key).join(' → ')}>
            <views.EditDiff before={before} after={after} language={language} />
          </Field>
        )
      )
    }
    return (
      <Field key={name} name={name} label={labelOf(name)}>
        {value(name)}
      </Field>
    )
  }

  if (!names.length) return <NoFields growing={growing} />
  const more = names.length - shown.length
  return (
    <>
      <dl data-cg-part="fields">{shown.map(field)}</dl>
      {more > 0 &&
        (growing ? (
          <NoFields growing />
        ) : (
          <Fold label={strings.showMoreFields(more)}>
            <LaterFields fields={fields} />
          </Fold>
        ))}
    </>
  )
}

function LaterFields({ fields }: { fields: Record<string, unknown> }): ReactNode {
  const later = useMemo(() => Object.fromEntries(Object.entries(fields).slice(MAX_FIELDS)), [fields])
  return (
    <div data-cg-part="value" data-cg-type="json">
      <JsonViewer value={later} exact />
    </div>
  )
}
