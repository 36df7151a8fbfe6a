'use client'
import { forwardRef, type ReactElement } from 'react'
import type { PartProps } from '../primitives/part.js'
import { CallArguments } from './call-arguments.js'
import { useQuestionInternals } from './context.js'

/** What would run, as labelled fields or in the host's view, with the raw text a click away. The editor takes its place. */
export const Arguments = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps<'div'>>(
  function Arguments(props, ref): ReactElement | null {
    const { call, form } = useQuestionInternals()
    return call.prompt || form === 'edit' ? null : <CallArguments {...props} call={call} ref={ref} />
  },
)
