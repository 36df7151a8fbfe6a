import type { Call } from '@callgate/core'
import type { ReactElement } from 'react'
import { Code } from '../primitives/code.js'
import { Quoted } from '../primitives/quoted.js'
import { toLine } from '../primitives/to-line.js'
import { VisibleText } from '../primitives/visible-text.js'

const NAMES_A_SUBJECT = /^((file|dir)_?)?(path|name)$|^(file|command|cmd|url)$/i
const SUBJECT_LENGTH = 120

/** What a call acts on: the tool's own label, or else the argument that names a file, a command or an address. */
export function labelOf({ label, args }: Call): string | undefined {
  if (label?.label) return String(label.label)
  const named = Object.entries(Object(args)).filter(
    ([name, value]) => name !== 'name' && NAMES_A_SUBJECT.test(name) && typeof value === 'string',
  )
  return named.length === 1 ? (named[0]?.[1] as string) : undefined
}

/** A tool as a person reads it, followed by what it acts on. */
export function Subject({ call, label }: { call: Call; label: string | undefined }): ReactElement {
  return (
    <>
      {call.title ? (
        <q>
          <Quoted text={call.title} />
        </q>
      ) : (
        <Code text={call.name} />
      )}
      {label && (
        <>
          {' '}
          <bdi data-cg-part="subject">
            <VisibleText text={toLine(label, SUBJECT_LENGTH)} />
          </bdi>
        </>
      )}
    </>
  )
}
