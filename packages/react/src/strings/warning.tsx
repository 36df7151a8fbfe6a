import type { ReactNode } from 'react'

/** The words of AlwaysAllowWarning. `what` is a rule as a phrase, such as "every `delete` call". */
export const warningStrings = {
  warningTitleAlways: (what: ReactNode): ReactNode => <>Always allow {what}?</>,
  warningTitleSession: (what: ReactNode): ReactNode => <>Allow {what} for this chat?</>,
  /** For a tool whose `confirmAlwaysAllow` is `true`. */
  genericWarning: 'This tool can make changes that are hard to undo.',
  warningEffectAlways: 'These calls will run without asking you, in every chat, until you revoke this.',
  warningEffectSession: 'These calls will run without asking you for the rest of this chat.',
  warningConfirmAlways: 'Always allow',
  warningConfirmSession: 'Allow for this chat',
  warningCancel: 'Cancel',
}
