import type { Answer, Call } from '@callgate/core'
import type { ReactNode } from 'react'

/** What a question gives the forms that it opens. They are not `<form>`s, since a host's form may hold them. */
export interface FormProps {
  call: Call
  busy: boolean
  /** What came of the last answer. */
  notice: ReactNode
  onAnswer(answer: Answer): void
  onBack(): void
}

/** A ref for a field that the person has just asked for. */
export const focusOnMount = (field: HTMLElement | null): void => field?.focus()
