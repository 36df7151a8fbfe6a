import type { CallError, Decision } from '@callgate/core'
import type { ReactNode } from 'react'
import { count } from './count.js'

/** What is known of a decision. `rule` is a phrase; `yours` says that the person made that rule. */
export interface DecisionWords extends Pick<Decision, 'action' | 'by' | 'scope'> {
  who?: ReactNode
  rule?: ReactNode
  /** The phrase is a bare command or host, not words such as "writes in src/". */
  bare?: boolean
  yours: boolean
}

const DECIDERS: Record<Decision['by'], string> = {
  person: 'by you',
  mode: 'by this tool’s setting',
  rule: 'by a rule',
  tool: 'by the tool’s own check',
  handler: 'by the app',
  managed: 'by your administrator',
  timeout: 'because nobody answered in time',
  backend: 'elsewhere',
}

const ERRORS: Partial<Record<CallError['code'], string>> = {
  cancelled: 'Stopped before it ran.',
  interrupted: 'Stopped while it ran. It may have taken effect.',
}

/** The words of ToolCall, and of announcements. */
export const callStrings = {
  decision: ({ action, by, scope, who, rule, bare, yours }: DecisionWords): ReactNode => {
    if (action === 'abstain') return 'Left for someone else to answer'
    const verb = action === 'allow' ? 'Allowed' : 'Denied'
    if (by === 'rule' && rule)
      return (
        <>
          {verb} by {yours ? 'your' : 'the'} {bare ? 'rule' : 'rule for'} {rule}
        </>
      )
    return (
      <>
        {verb} {who ? <>by {who}</> : DECIDERS[by]}
        {scope === 'session' ? ', for this chat' : scope === 'always' && ', from now on'}
        {rule && <>: {rule}</>}
      </>
    )
  },
  /** For a remote call that the backend runs with no decision here. */
  unasked: (running: boolean): string => (running ? 'Running without asking' : 'Ran without asking'),
  edited: 'The arguments were edited first',
  /** Explains a call that was cancelled or interrupted. */
  stopped: (code: CallError['code']): string | undefined => ERRORS[code],
  argumentsHeading: 'Arguments',
  resultHeading: 'Result',
  stop: 'Stop',
  stopLabel: (tool: string): string => `Stop ${tool}`,
  progressLabel: (tool: string): string => `Progress of ${tool}`,
  elapsed: (seconds: number): string =>
    seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`,
  sending: 'Sending…',
  deliveryFailed: 'The server did not confirm this.',
  retry: 'Retry',
  announce: ({ tool, status }: { tool: string; status: string }): string => `${tool}: ${status}.`,
  announceMany: ({ calls, waiting, failed }: { calls: number; waiting: number; failed: number }): string =>
    `${count(calls, 'tool call')} changed.` +
    (waiting ? ` ${count(waiting, 'needs', 'need')} approval.` : '') +
    (failed ? ` ${count(failed, 'has', 'have')} failed.` : ''),
}
