import type { Call } from '@callgate/core'

/** A call given as a prop. Only `name` is required; a `Call` from a gate is one. */
export type PlainCall = Pick<Call, 'name'> & { [Field in keyof Call]?: Call[Field] }

/** Where a component gets its call: from the provider's gate by key, or from a prop. */
export interface CallSourceProps {
  /** The key of a call in the provider's gate. */
  callKey?: string
  /** The call itself. This needs no provider. */
  call?: PlainCall
}
