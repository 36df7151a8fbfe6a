import type { Answer, ArgsOf, Call, Receipt, ResultOf } from '@callgate/core'
import type { ComponentType, ReactNode } from 'react'

/** The statuses in which a call's arguments are whole, and have passed the tool's schema. */
type Checked = 'pending' | 'allowed' | 'running' | 'succeeded'

/** A call of one tool. In any other status its arguments may be partial or invalid, so they stay `unknown`. */
export type CallOf<T> = unknown extends T
  ? Call
  : Call &
      (
        | { status: Exclude<Checked, 'succeeded'>; args: ArgsOf<T> }
        | { status: 'succeeded'; args: ArgsOf<T>; result?: ResultOf<T> }
        | { status: Exclude<Call['status'], Checked> }
      )

/** A component for one tool's calls. As a method, its parameter may be narrower than any call. */
type ForOneTool<Props> = { render(props: Props): ReactNode }['render']

/** What a host's renderer gets. `RendererProps<typeof tool>` types the arguments and the result. */
export interface RendererProps<T = unknown> {
  /** With sensitive values masked. */
  call: CallOf<T>
  /** Answers the call, for the revision that was rendered. */
  respond(answer: Answer): Promise<Receipt>
  /** Ends a running call whose tool has no handler. */
  complete(result: unknown): Promise<Receipt>
  /** The built-in card for this call. */
  Default: ComponentType
}

/** Replacements for a call's whole card, by tool name or kind. A name wins over a kind. */
export type Renderers = Record<string, ComponentType<RendererProps> | ForOneTool<RendererProps>>

/** What a host's arguments view gets. */
export interface ArgumentViewProps<T = unknown> {
  call: CallOf<T>
  /** The built-in view of this call's arguments. */
  Default: ComponentType
}

/** Replacements for the arguments alone, by tool name or kind. The question and its buttons stay. */
export type ArgumentViews = Record<string, ComponentType<ArgumentViewProps> | ForOneTool<ArgumentViewProps>>

/** The entry for a call. A model chooses the name, so `constructor` must find nothing. */
export function findView<View>(
  views: Record<string, View> | undefined,
  { name, kind }: Pick<Call, 'name' | 'kind'>,
): View | undefined {
  const own = (key: string | undefined): View | undefined =>
    views && key !== undefined && Object.hasOwn(views, key) ? views[key] : undefined
  return own(name) ?? own(kind)
}
