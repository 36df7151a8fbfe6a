'use client'
import type { Call } from '@callgate/core'
import { useMemo, type ReactNode } from 'react'
import { Fold } from '../long-text/fold.js'
import { JsonText, JsonViewer } from '../long-text/json-text.js'
import { LongText } from '../long-text/long-text.js'
import { isContainer, printJson } from '../long-text/print-json.js'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { findEdit, isPatch } from './recognise.js'
import { StringValue } from './string-value.js'
import { useDiffView } from './use-diff-view.js'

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
}

/** One argument's value, or a part of it. */
export function Value({ name, value, call, depth }: Place & { name: string; value: unknown }): ReactNode {
  if (typeof value === 'string') return <StringValue name={name} text={value} call={call} top={depth === 1} />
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
  if (!Array.isArray(value)) return <Fields fields={value} call={call} depth={depth} />
  return (
    <ol data-cg-part="items">
      {value.map((item, index) => (
        <li key={index}>
          <Value name={name} value={item} call={call} depth={depth + 1} />
        </li>
      ))}
    </ol>
  )
}

function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div data-cg-part="field">
      <dt data-cg-part="field-name">
        <LongText text={label || '""'} exact code />
      </dt>
      <dd data-cg-part="field-value">{children}</dd>
    </div>
  )
}

/** Stands where there are no fields, or none yet. */
export function NoFields({ growing }: { growing: boolean }): ReactNode {
  const strings = useStrings(argumentStrings)
  return <div data-cg-part="hint">{growing ? strings.stillArriving : strings.noArguments}</div>
}

/** An object's entries, each under its own name. A view may join two of them, but drops none. */
export function Fields({ fields, call, depth }: Place & { fields: Record<string, unknown> }): ReactNode {
  const strings = useStrings(argumentStrings)
  const growing = call.status === 'streaming'
  const names = Object.keys(fields)
  const shown = names.slice(0, MAX_FIELDS)
  const edit = findEdit(shown, fields, call)
  const holdsPatch = (name: string): boolean =>
    typeof fields[name] === 'string' && isPatch(name, fields[name])
  // It loads while the arguments stream, so that it is there when the question appears.
  const views = useDiffView(!!edit || shown.some(holdsPatch))

  function field(name: string): ReactNode {
    if (views && !growing && edit?.includes(name)) {
      return (
        name === edit[0] && (
          <Field key={name} label={edit.join(' → ')}>
            <views.EditDiff before={fields[edit[0]] as string} after={fields[edit[1]] as string} />
          </Field>
        )
      )
    }
    return (
      <Field key={name} label={name}>
        {views && !growing && holdsPatch(name) ? (
          <views.PatchDiff patch={fields[name] as string} />
        ) : (
          <Value name={name} value={fields[name]} call={call} depth={depth + 1} />
        )}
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
