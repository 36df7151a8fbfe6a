import type { Turn } from '@callgate/adapters/openai'
import type { Gate, IngestError } from '@callgate/core'

/** Asks the model for its next reply. */
export type Ask<Message> = (history: Message[], signal: AbortSignal) => Promise<Turn<Message>>

/** Lets the model go on until it is the user's turn. However that ends, the history stays valid. */
export async function exchange<Message>(
  gate: Gate,
  history: Message[],
  ask: Ask<Message>,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const turn = await ask(history, signal)
    try {
      history.push(...turn.messages(await gate.ingest(turn, { signal })))
    } catch (error) {
      history.push(...turn.messages((error as IngestError).calls))
      throw error
    }
    if (!turn.continues) break
  }
}
