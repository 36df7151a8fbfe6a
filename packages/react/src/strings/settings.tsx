import type { Mode, Receipt, Rule, ToolInfo } from '@callgate/core'
import type { ReactNode } from 'react'
import { count } from './count.js'

const MODES: Record<Mode, string> = { 'always-allow': 'Always allow', confirm: 'Ask', disabled: 'Disabled' }

const LOCKS: Record<NonNullable<ToolInfo['lock']>, string> = {
  'managed-deny': 'Disabled by your administrator.',
  'managed-ask': 'Your administrator requires approval for each call.',
  host: 'Disabled by this app.',
}

/** The words of ToolSettings. */
export const settingsStrings = {
  settingsLabel: 'Tool settings',
  searchTools: 'Search tools',
  toolsFound: (tools: number): string => (tools ? `${count(tools, 'tool')} found` : 'No tool matches.'),
  noTools: 'There are no tools yet.',
  /** The heading for tools that name no provider. */
  builtInTools: 'Built in',
  defaultMode: 'Default',
  defaultModeHint:
    'For tools with no setting of their own. A tool with a warning is never allowed by default.',
  mode: (mode: Mode): string => MODES[mode],
  modeLabel: (tool: string): string => `Mode of ${tool}`,
  resetMode: 'Reset',
  resetModeLabel: (tool: string): string => `Reset the mode of ${tool}`,
  locked: (lock: NonNullable<ToolInfo['lock']>): string => LOCKS[lock],
  forThisChat: 'This chat only',
  setByApp: 'Set by this app',
  rulesLabel: (tool: string): string => `Rules for ${tool}`,
  /** `what` is the rule as a phrase. An ask rule is worded by `askRuleEntry`. */
  ruleEntry: ({ action, what }: { action: Rule['action']; what: ReactNode }): ReactNode => (
    <>
      {action === 'allow' ? 'Allow' : 'Block'} {what}
    </>
  ),
  revoke: 'Revoke',
  revoked: 'Rule revoked.',
  /** The gate's own reason is shown below this. */
  changeRefused: (code: Receipt['code']): string =>
    code === 'unavailable'
      ? 'The change did not arrive. Try again.'
      : code === 'locked'
        ? 'This setting is locked.'
        : 'The change was not made.',
}
