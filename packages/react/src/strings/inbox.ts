import { count, grouped } from './count.js'

/** The words of ApprovalInbox. */
export const inboxStrings = {
  inboxLabel: 'Approvals',
  /** With `more`, later questions exist that have not been counted. */
  inboxCount: ({ questions, more }: { questions: number; more: boolean }): string =>
    more
      ? `More than ${grouped(questions)} waiting`
      : questions
        ? `${count(questions, 'question')} waiting`
        : 'Nothing is waiting',
  inboxArrived: ({ conversation }: { conversation: string }): string => `Question from ${conversation}.`,
  inboxLoading: 'Loading…',
  inboxOffline: 'Offline. This may be out of date.',
  inboxGone: 'No longer waiting.',
  inboxMore: 'Show more',
}
