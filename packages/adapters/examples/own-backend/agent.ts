/** The events of one run. A run that asks ends, and the next one carries the decisions. */
export type AgentEvent =
  | { type: 'call'; id: string; tool: string; input: unknown }
  | { type: 'question'; id: string }
  | { type: 'result'; id: string; output: string }

/** An answer to a question. */
export type AgentDecision = { id: string; run: boolean; input?: unknown; reason?: string }

/** A backend that Callgate has no adapter for. */
export interface Agent {
  threadId: string
  /** Resolves once the backend has accepted the request. */
  run(
    input: { text?: string; decisions: AgentDecision[] },
    signal: AbortSignal,
  ): Promise<AsyncIterable<AgentEvent>>
}
