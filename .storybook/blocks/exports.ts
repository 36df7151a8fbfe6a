import * as callgate from '@callgate/react'
import type { ArgTypes } from '@storybook/react-vite'
import docs from 'virtual:exports'
import type { ExportDoc, PropDoc } from '../read-exports.js'

const valueOf = (name: string): unknown =>
  name.split('.').reduce<unknown>((holder, key) => (holder as Record<string, unknown>)[key], callgate)

/** Finds an export by its value, since the static build minifies names. */
export const docOf = (component: unknown): ExportDoc | undefined =>
  docs.find(({ name }) => valueOf(name) === component)

export const docNamed = (name: string): ExportDoc | undefined => docs.find((doc) => doc.name === name)

export const partsOf = (name: string): ExportDoc[] => docs.filter((doc) => doc.name.startsWith(`${name}.`))

/** The example supplies the call, so only plain options get a control. */
function controlOf({ name, type, options }: PropDoc) {
  if (options) return { type: 'inline-radio' } as const
  if (name === 'strings') return { type: 'object' } as const
  return type === 'boolean' || type === 'number' ? ({ type } as const) : false
}

/** A component's props, as Storybook's table takes them. */
export const argTypesOf = (component: unknown): ArgTypes =>
  Object.fromEntries(
    (docOf(component)?.props ?? []).map((prop) => [
      prop.name,
      {
        name: prop.name,
        description: prop.description,
        type: { name: 'other', value: prop.type, required: prop.required },
        table: { type: { summary: prop.type }, defaultValue: { summary: prop.defaultValue } },
        control: controlOf(prop),
        options: prop.options,
      },
    ]),
  )
