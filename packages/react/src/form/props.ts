import type { CallField, Issue } from '@callgate/core'

/** The keys and positions that lead to a value. */
export type Path = readonly (string | number)[]

/** What a form's owner can ask of it. */
export interface FormHandle {
  /** The JSON text to send. If something is wrong, it shows the errors, focuses the first and gives undefined. */
  check(): string | undefined
}

/** What has been typed in sensitive fields, by field id. It is kept out of the draft, which is shared and saved. */
export type Secrets = ReadonlyMap<string, string>

/** What Form takes. */
export interface FormProps {
  /** The draft: JSON text, which is not valid while a value is half typed. Empty text takes the defaults. */
  text: string
  onChange(text: string): void
  secrets: Secrets
  onSecretsChange(secrets: Secrets): void
  /** Without one, the fields come from the values. */
  schema?: object
  fields?: Record<string, CallField>
  /** Each is shown beside its field until that field changes. Pass a new array for each refusal. */
  issues?: readonly Issue[]
  /** Only arguments can be edited as JSON. */
  kind?: 'arguments' | 'reply'
  disabled?: boolean
  autoFocus?: boolean
}
