import type { ReactNode } from 'react'

/** The words of ToolSettings for ask rules, a workspace's grants, and people who may only look. */
export const grantSettingsStrings = {
  /** `what` is the rule as a phrase. */
  askRuleEntry: (what: ReactNode): ReactNode => <>Always ask about {what}</>,
  projectRules: 'Project files',
  projectRulesHint: 'These hold for every tool that has no warning. Protected files still ask.',
  settingsReadOnly: 'Only the owner of this conversation can change these settings.',
}
