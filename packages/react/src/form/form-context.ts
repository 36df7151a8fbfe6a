'use client'
import { createContext, useContext } from 'react'
import type { Field } from './plan.js'
import type { Words } from './problems.js'

/** What a form gives its fields. */
export interface FormState {
  words: Words
  /** The whole schema, which references point into. */
  schema?: object
  isReply: boolean
  disabled?: boolean
  errorsOf(field: Field): string[]
  /** Undefined removes the value. */
  set(field: Field, value: unknown): void
  /** Moves focus into the field with this id, once it has been drawn. */
  focus(id: string): void
  /** What was typed in a secret's field. It is kept out of the draft, which is stored and shared. */
  secretOf(field: Field): string
  setSecret(field: Field, typed: string): void
}

/** Carries a form's state to its fields. */
export const FormContext = /* @__PURE__ */ createContext<FormState | undefined>(undefined)

/** The state of the form around a field. */
export const useForm = (): FormState => useContext(FormContext) as FormState
