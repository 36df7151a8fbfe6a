'use client'
import { Component, type ReactNode } from 'react'

interface Props {
  fallback: ReactNode
  /** When this changes, the children get another try. */
  resetKey?: unknown
  children: ReactNode
}

interface State {
  failed: boolean
  resetKey?: unknown
}

/** Shows `fallback` in place of children that throw while rendering. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failed: false, resetKey: this.props.resetKey }

  static getDerivedStateFromError(): Partial<State> {
    return { failed: true }
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return Object.is(resetKey, state.resetKey) ? null : { failed: false, resetKey }
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children
  }
}
