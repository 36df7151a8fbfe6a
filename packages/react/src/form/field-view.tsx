'use client'
import { useState, type ComponentType, type ReactElement } from 'react'
import { Button } from '../primitives/button.js'
import { revealHidden } from '../primitives/visible-text.js'
import { BooleanControl, ChoiceControl, ChoicesControl } from './choice-controls.js'
import { useForm } from './form-context.js'
import { Frame, type ControlProps } from './frame.js'
import type { Control, Field } from './plan.js'
import { FixedControl, JsonControl, NumberControl, SecretControl, TextControl } from './text-controls.js'
import { blankOf, emptied, nextItemOf } from './values.js'

/** A key's label: the tool's, the schema's, or the key itself. */
export const labelOf = ({ title, path }: Field): string => title ?? (`${path.at(-1)}` || '""')

function Action({ type, label, onClick }: { type: 'add' | 'remove'; label: string; onClick(): void }) {
  const { words, disabled } = useForm()
  const [text, name] =
    type === 'add' ? [words.formAdd, words.formAddLabel] : [words.formRemove, words.formRemoveLabel]
  return (
    <Button
      variant={type === 'add' ? 'secondary' : 'quiet'}
      part={`form-${type}`}
      disabled={disabled}
      aria-label={name(revealHidden(label))}
      onClick={onClick}
    >
      {text}
    </Button>
  )
}

function ListControl(props: ControlProps): ReactElement {
  const { field, label } = props
  const { words, schema, set, focus } = useForm()
  // Items have no identity but their place, so those that move up start afresh.
  const [removals, setRemovals] = useState(0)
  const items = (field.value ?? []) as unknown[]

  function add(): void {
    set(field, [...items, nextItemOf(field, schema)])
    focus(JSON.stringify([...field.path, items.length]))
  }
  function remove(index: number): void {
    set(
      field,
      items.filter((_, at) => at !== index),
    )
    setRemovals(removals + 1)
    focus(items.length > 1 ? field.children[Math.min(index, items.length - 2)]!.id : field.id)
  }

  return (
    <Frame {...props} group>
      {() => (
        <div data-cg-part="form-group">
          {field.children.map((item, index) => {
            const name = words.formItem(item.title ?? label, index + 1)
            const action = <Action type="remove" label={name} onClick={() => remove(index)} />
            return <FieldView key={`${removals} ${index}`} field={item} label={name} action={action} />
          })}
          {!(items.length >= Number(field.schema.maxItems)) && (
            <Action type="add" label={label} onClick={add} />
          )}
        </div>
      )}
    </Frame>
  )
}

/** The fields of an object. A key that the schema doesn't list can be removed. */
export function Members({ field: parent }: { field: Field }): ReactElement[] {
  const { words, isReply, set, focus, errorsOf } = useForm()
  return parent.children.map((field) => {
    const { presence, control } = field
    const isExtra = presence === 'forbidden' || presence === 'unlisted'
    // With no schema every key is unlisted, and Remove is offered only for one that was refused.
    const isRemovable = isExtra
      ? (!!parent.schema.properties && !field.title) || errorsOf(field).length > 0
      : presence === 'optional' && field.value !== undefined && errorsOf(field).length > 0
    const remove = (): void => {
      set(field, undefined)
      focus(parent.id)
    }
    const action = isRemovable && control !== 'fixed' && control !== 'secret' && (
      <Action type="remove" label={labelOf(field)} onClick={remove} />
    )
    // The model's question has this one key, and a schema's title could not be translated.
    const isAnswer = isReply && field.id === '["answer"]' && !field.title
    const label = isAnswer ? words.formAnswer : labelOf(field)
    return <FieldView key={field.id} field={field} label={label} action={action} />
  })
}

function GroupControl({ action, ...props }: ControlProps): ReactElement {
  const { field, label } = props
  const { schema, set, focus } = useForm()
  const isLeftOut = field.value === null || (field.value === undefined && field.presence !== 'required')
  const canBeLeftOut = field.presence === 'optional' || field.schema.nullable === true
  const change = (value: unknown): void => {
    set(field, value)
    focus(field.id)
  }
  const remove = canBeLeftOut && !isLeftOut && (
    <Action type="remove" label={label} onClick={() => change(emptied(field, undefined))} />
  )
  return (
    <Frame {...props} action={action || remove} group>
      {() => (
        <div data-cg-part="form-group">
          {isLeftOut ? (
            <Action
              type="add"
              label={label}
              onClick={() => change(blankOf({ ...field.schema, default: undefined }, schema))}
            />
          ) : (
            <Members field={field} />
          )}
        </div>
      )}
    </Frame>
  )
}

const VIEWS: Record<Control, ComponentType<ControlProps>> = {
  text: TextControl,
  number: NumberControl,
  boolean: BooleanControl,
  choice: ChoiceControl,
  choices: ChoicesControl,
  list: ListControl,
  group: GroupControl,
  json: JsonControl,
  secret: SecretControl,
  fixed: FixedControl,
}

/** One field, with the control that suits it. */
export function FieldView(props: ControlProps): ReactElement {
  const View = VIEWS[props.field.control]
  return <View {...props} />
}
