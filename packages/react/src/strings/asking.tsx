import { Fragment, type ReactNode } from 'react'
import { count } from './count.js'

/** Who has allowed a call that needs several people. `names` leaves out the reader, for whom there is `yours`. */
export interface ApprovalWords {
  names: ReactNode[]
  yours: boolean
  needed: number
}

/** More words of a question and of its card: descriptions, drafts, prompts, approvals and Undo. */
export const askingStrings = {
  /** Turns a tool's own description of a call into the question. */
  describedTitle: (summary: ReactNode): ReactNode => <>{summary}?</>,
  previewLabel: 'What would happen',
  previewFailed: 'The preview failed, so this shows only what was asked for.',
  /** In place of Allow, while there are changes that are not in view. */
  reviewChanges: 'Review changes',
  discardChanges: 'Discard changes',
  unsentChanges: 'This call has changes that have not been sent.',
  deadlineFixed: 'Typing does not add time.',
  lostChanges: 'The question closed before what you typed was sent.',
  /** `answer` is the label of the button that was pressed. */
  retryAnswer: (answer: ReactNode): ReactNode => <>Retry: {answer}</>,
  sendReply: 'Send',
  accept: 'Accept',
  decline: 'Decline',
  /** Closes a prompt with no answer. */
  cancelPrompt: 'Cancel',
  /** `time` is minutes and seconds, such as `0:45`. */
  promptCountdown: ({ time }: { time: string; seconds: number }): string => `Closes in ${time}`,
  promptFrom: (from: ReactNode): ReactNode => <>{from} asks:</>,
  deniedBefore: 'This same request was already denied.',
  promptWatchOnly: 'Waiting for someone else to answer.',
  openAddress: (host: string): string => `Open ${host}`,
  addressRefused: 'This is not a web address, so it cannot be opened.',
  approvals({ names, yours, needed }: ApprovalWords): ReactNode {
    const all = yours ? ['you', ...names] : names
    if (!all.length) return `${count(needed, 'person', 'people')} must allow this.`
    const list = all.map((name, index) => (
      <Fragment key={index}>
        {index > 0 && (index === all.length - 1 ? ' and ' : ', ')}
        {name}
      </Fragment>
    ))
    return (
      <>
        Allowed by {list}. {count(needed, 'more person', 'more people')} must allow it.
      </>
    )
  },
  /** `choice` is the label of the standing choice that was pressed. */
  remembered: (choice: ReactNode): ReactNode => <>Remembered: {choice}</>,
  undo: 'Undo',
  undone: 'That choice is no longer remembered.',
  /** Names the list of the calls that a call has made. */
  childCalls: (tool: string): string => `Calls made by ${tool}`,
  cardUnavailable: 'Part of this card could not be loaded. Reload the page to see all of it.',
  loadingResult: 'Loading the result…',
  resultUnavailable: 'The result could not be loaded.',
}
