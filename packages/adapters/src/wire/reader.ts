import type { Call } from '@callgate/core'
import { WITHDRAWN, type Drafts } from './drafts.js'

/** How results are written. */
export interface ResultOptions {
  /** Writes a note in place of each image and file, for a model that refuses them in a result. */
  textOnly?: boolean
}

/** What `read` takes beside its source. */
export interface ReadOptions extends ResultOptions {
  /** Gets each new piece of the reply's text. */
  onText?(text: string): void
  /** Gets each new piece of the model's reasoning. */
  onReasoning?(text: string): void
}

/** What one format knows about a reply, while it reads one. */
export interface Reader<Message> {
  /** Takes a chunk, and says whether it is one of this format. */
  read(chunk: object): boolean
  /** The source has ended by itself. */
  finish(): void
  /** The model's own messages so far, in a form that the provider takes back. */
  reply(): Message[]
  /** The provider's word for why it stopped. */
  finishReason?: string
  /** The provider wants the reply back, in order to go on with it. */
  paused?: boolean
  /** The model is one that refuses images and files in a result. */
  textOnly?: boolean
  /** The id of the container that the provider ran code in. */
  container?: string
}

/** Makes the reader for one reply. */
export type CreateReader<Message> = (drafts: Drafts, options: ReadOptions) => Reader<Message>

/** Whether the provider waits for a call's result, or for the answer to its question. */
export const needsAnswer = (call: Call): boolean => {
  if (call.parentKey || call.permissionOnly) return false
  if (call.remote) return call.approvalId !== undefined && !call.reported
  return !(call.reported && Object.values(WITHDRAWN).includes(call.error?.message ?? ''))
}
