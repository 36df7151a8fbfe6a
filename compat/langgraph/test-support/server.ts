import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { serve } from '@hono/node-server'
import { createEmbedServer } from '@langchain/langgraph-api/experimental/embed'
import { onTestFinished } from 'vitest'
import { startAgent, type AgentOptions } from './agent.js'

/** The agent behind LangGraph's own server, on loopback. */
export async function startServer(options?: AgentOptions) {
  const app = await startAgent(options)
  let threadId = ''
  const threadOf = async (id: string) => ({ thread_id: (threadId = id), metadata: { graph_id: 'agent' } })
  const api = createEmbedServer({
    graph: { agent: app.graph },
    checkpointer: app.checkpointer,
    threads: { get: threadOf, set: threadOf, delete: async () => {} },
  })

  let isRefusing = false
  async function fetch(request: Request): Promise<Response> {
    if (!isRefusing || !(await request.clone().text()).includes('decisions')) return api.fetch(request)
    isRefusing = false
    return new Response('Refused', { status: 400 })
  }
  const server = serve({ fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false }) as Server
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return {
    ...app,
    options: { apiUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, assistantId: 'agent' },
    threadId: () => threadId,
    refuseNextResume: () => void (isRefusing = true),
  }
}
