/** A question that a running tool puts to the person. */
export interface Prompt {
  message: string
  /** A JSON Schema for the reply's `content`. Without one, the person only accepts or declines. */
  schema?: object
  /** A page on which the person does what is asked. */
  url?: string
  /** Who asks, when that is not the tool itself: an MCP server's name. */
  from?: string
}

/** The answer to a {@link Prompt}. `cancel` means that nobody answered: it timed out, or the call was stopped. */
export type Reply = { action: 'accept'; content?: unknown } | { action: 'decline' | 'cancel' }
