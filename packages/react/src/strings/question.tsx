import type { Receipt, ToolInfo } from '@callgate/core'
import type { ReactNode } from 'react'

type Claim = NonNullable<ToolInfo['claims']>[number]

const CLAIMS: Record<Claim, string> = {
  'read-only': 'only reads',
  destructive: 'can delete or overwrite data',
  idempotent: 'is safe to repeat',
  'open-world': 'reaches outside services',
}

const REFUSALS: Record<NonNullable<Receipt['code']>, string> = {
  stale: 'This call changed, or was answered elsewhere. Your answer was not used.',
  'needs-acknowledgement': 'This tool’s warning must be accepted first.',
  locked: 'That choice is locked for this tool.',
  invalid: 'That was not accepted.',
  denied: 'The rules do not allow that.',
  unavailable: 'Your answer did not arrive. Try again.',
}

/** The words of ApprovalCard and ConfirmDialog. */
export const questionStrings = {
  questionTitle: (tool: ReactNode): ReactNode => <>Allow {tool} to run?</>,
  /** In place of the question, for a person who may only watch. */
  watchOnly: (tool: ReactNode): ReactNode => <>Waiting for someone else to answer for {tool}</>,
  fromProvider: (provider: ReactNode): ReactNode => <>Provided by {provider}.</>,
  /** Marks a tool that has a warning, in a question and in ToolSettings. */
  hasWarning: 'Use with care',
  needsHuman: 'Only a person can allow this call.',
  claims: ({ provider, claims }: { provider?: ReactNode; claims: Claim[] }): ReactNode => (
    <>
      {provider ?? 'Its provider'} says that this tool{' '}
      {new Intl.ListFormat('en').format(claims.map((claim) => CLAIMS[claim] ?? claim))}. This is not verified.
    </>
  ),
  /** `time` is minutes and seconds, such as `0:45`. */
  countdown: ({ time }: { time: string; seconds: number }): string => `Denies in ${time}`,
  allow: 'Allow',
  deny: 'Deny',
  moreChoices: 'More options',
  /** `what` is a rule as a phrase, or a tool's own suggestion. */
  allowForSession: (what: ReactNode): ReactNode => <>Allow {what} for this chat</>,
  allowAlways: (what: ReactNode): ReactNode => <>Always allow {what}</>,
  /** Spells out the rules behind a tool's own suggestion. */
  suggestionMeans: ({ label, what }: { label: ReactNode; what: ReactNode }): ReactNode => (
    <>
      “{label}” means {what}.
    </>
  ),
  denyForSession: (what: ReactNode): ReactNode => <>Block {what} for this chat</>,
  denyAlways: (what: ReactNode): ReactNode => <>Always block {what}</>,
  denyWithReason: 'Deny with a reason',
  reasonLabel: 'Reason',
  reasonHint: 'The assistant reads this. Say what it should do instead.',
  edit: 'Edit',
  editLabel: 'Arguments, as JSON',
  allowEdited: 'Allow with changes',
  invalidJson: 'This is not valid JSON.',
  back: 'Back',
  /** Why an answer was not taken. The gate's own reason is shown below it where it adds something. */
  refusal: (code: Receipt['code']): string => REFUSALS[code ?? 'invalid'] ?? REFUSALS.invalid,
}
