import type { Answer, Call, Receipt } from '@callgate/core'
import type { ComponentType } from 'react'

/** What a host's renderer gets. */
export interface RendererProps {
  call: Call
  /** Answers the call, for the revision that was rendered. */
  respond(answer: Answer): Promise<Receipt>
  /** Ends a running call whose tool has no handler. */
  complete(result: unknown): Promise<Receipt>
  /** The built-in card for this call. */
  Default: ComponentType
}

/** Replacements for a call's whole card, by tool name or kind. A name wins over a kind. */
export type Renderers = Record<string, ComponentType<RendererProps>>

/** What a host's arguments view gets. */
export interface ArgumentViewProps {
  call: Call
  /** The built-in view of this call's arguments. */
  Default: ComponentType
}

/** Replacements for the arguments alone, by tool name or kind. The question and its buttons stay. */
export type ArgumentViews = Record<string, ComponentType<ArgumentViewProps>>

/** The entry for a call. A model chooses the name, so `constructor` must find nothing. */
export function findView<View>(
  views: Record<string, View> | undefined,
  { name, kind }: Pick<Call, 'name' | 'kind'>,
): View | undefined {
  const own = (key: string | undefined): View | undefined =>
    views && key !== undefined && Object.hasOwn(views, key) ? views[key] : undefined
  return own(name) ?? own(kind)
}
