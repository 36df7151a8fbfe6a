'use client'
import { forwardRef, type ReactElement } from 'react'
import { Icon } from '../primitives/icon.js'
import { Part, type PartProps } from '../primitives/part.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'

/** Marks a tool that has a warning. */
export const WarningTag = /* @__PURE__ */ forwardRef<HTMLSpanElement, PartProps<'span'>>(
  function WarningTag(props, ref): ReactElement {
    const words = (
      <>
        <Icon name="warning" />
        {useStrings(questionStrings).hasWarning}
      </>
    )
    return (
      <Part
        as="span"
        data-cg-part={props.asChild ? undefined : 'tag'}
        data-cg-tone="warning"
        {...props}
        words={words}
        ref={ref}
      />
    )
  },
)
