'use client'
import { useId, type ReactElement, type ReactNode } from 'react'
import { textOf } from '../arguments/schema-parts.js'
import { LongText } from '../long-text/long-text.js'
import { VisibleText } from '../primitives/visible-text.js'
import { useForm } from './form-context.js'
import { Errors } from './json-editor.js'
import type { Field } from './plan.js'

/** What each control takes. */
export interface ControlProps {
  field: Field
  label: string
  /** A button that belongs beside the label, such as Remove. */
  action?: ReactNode
}

/** The attributes that tie an input to its label, its notes and its errors. */
export interface Wiring {
  id?: string
  'aria-invalid': boolean
  'aria-describedby': string
}

interface FrameProps extends ControlProps {
  /** It holds several inputs, and the label names them all. */
  group?: boolean
  children(wiring: Wiring): ReactNode
}

/** A field's label, description and errors, around its input. */
export function Frame({ field, label, action, group, children }: FrameProps): ReactElement {
  const { words, errorsOf } = useForm()
  const id = useId()
  const errors = errorsOf(field)
  const { control, presence, schema } = field
  const description = textOf(schema.description)
  const original = control !== 'fixed' && control !== 'secret' && textOf(field.words.text)
  const isOptional = presence === 'optional' && control !== 'boolean' && control !== 'secret'
  const describedBy = `${id}-errors ${id}-notes`
  const Label = group ? 'span' : 'label'
  return (
    <div
      data-cg-part="form-field"
      data-cg-type={control}
      data-cg-field={field.id}
      data-cg-invalid={errors.length > 0 || undefined}
      {...(group && { role: 'group', 'aria-labelledby': `${id}-label`, 'aria-describedby': describedBy })}
    >
      <div data-cg-part="form-heading">
        <Label id={`${id}-label`} data-cg-part="form-label" {...(!group && { htmlFor: id })}>
          <bdi>
            <VisibleText text={label} />
          </bdi>
        </Label>
        {(control === 'fixed' || isOptional) && (
          <span data-cg-part="hint">{control === 'fixed' ? words.formReadOnly : words.formOptional}</span>
        )}
        {action}
      </div>
      <div id={`${id}-notes`} data-cg-part="form-notes">
        {description && <LongText text={description} exact />}
        {original && <LongText text={words.formOriginally(original)} exact />}
      </div>
      {children({
        id: group ? undefined : id,
        'aria-invalid': errors.length > 0,
        'aria-describedby': describedBy,
      })}
      <Errors id={`${id}-errors`} errors={errors} />
    </div>
  )
}
