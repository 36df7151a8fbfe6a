import { gateTools } from '@callgate/adapters/ai-sdk'
import { postgresStore, type GateStore } from '@callgate/server'
import type { ToolSet } from 'ai'
import pg from 'pg'

export function sharedStore(connectionString: string): { store: GateStore; pool: pg.Pool } {
  const pool = new pg.Pool({ connectionString })
  const store = postgresStore(pool)
  return { store, pool }
}

export async function cleanUp(store: GateStore, conversation: string): Promise<void> {
  await store.deleteConversation(conversation)
  await store.prune({ before: new Date(Date.now() - 30 * 86_400_000) })
}

export function withDurableClaim(tools: ToolSet, store: GateStore): ToolSet {
  const gated = gateTools(tools, { claim: store.claim })
  return gated
}
