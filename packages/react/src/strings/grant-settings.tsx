import type { ReactNode } from 'react'

/** The words of ToolSettings for ask rules, a workspace's grants, and people who may only look. */
export const grantSettingsStrings = {
  /** `what` is the rule as a phrase. */
  askRuleEntry: (what: ReactNode): ReactNode => <>Always ask about {what}</>,
  projectRules: 'Project files',
  projectRulesHint: 'These hold across file and command tools. Protected files still ask.',
  settingsReadOnly: 'Only the owner of this conversation can change these settings.',
}
