import { ChatAnthropic } from '@langchain/anthropic'
import { MemorySaver, MessagesAnnotation, StateGraph } from '@langchain/langgraph'
import { createAgent, createMiddleware, humanInTheLoopMiddleware, tool } from 'langchain'
import { z } from 'zod'
import { startModel } from '../../test-support/model.js'

export interface AgentOptions {
  body?(args: { path: string }): unknown
  allowedDecisions?: ('approve' | 'edit' | 'reject' | 'respond')[]
  interruptMode?: 'batched' | 'per_call'
  /** Makes the agent a node, `writer`, of a larger graph. */
  isNode?: boolean
}

/** An agent on the scripted model. Its tool `write` needs approval, and its tool `helper` is an agent like it. */
export async function startAgent({ body, allowedDecisions, interruptMode, isNode }: AgentOptions = {}) {
  const model = await startModel()
  const llm = new ChatAnthropic({
    model: 'scripted',
    apiKey: 'dummy',
    anthropicApiUrl: model.origin,
    streaming: true,
    maxRetries: 0,
  })
  const ran: string[] = []
  const write = tool(async (args) => (ran.push(args.path), (await body?.(args)) ?? `wrote ${args.path}`), {
    name: 'write',
    description: 'Writes a file.',
    schema: z.object({ path: z.string() }),
  })
  const interruptOn = { write: allowedDecisions ? { allowedDecisions } : true }
  const middleware = [humanInTheLoopMiddleware({ interruptOn, interruptMode })]
  const inner = createAgent({ model: llm, tools: [write], middleware })
  const helper = tool(async ({ task }) => (await inner.invoke({ messages: task })).messages.at(-1)!.text, {
    name: 'helper',
    description: 'Does a task.',
    schema: z.object({ task: z.string() }),
  })
  let isFailing = false
  const failing = createMiddleware({
    name: 'Failing',
    afterModel() {
      if (isFailing) throw new Error('The hook failed.')
    },
  })
  const checkpointer = new MemorySaver()
  const agent: any = createAgent({
    model: llm,
    tools: [write, helper],
    middleware: [failing, ...middleware],
    checkpointer,
  })
  const graph = isNode
    ? new StateGraph(MessagesAnnotation)
        .addNode('writer', inner.graph as never)
        .addEdge('__start__', 'writer')
        .compile({ checkpointer })
    : agent.graph
  return {
    model,
    agent: isNode ? graph : agent,
    graph,
    checkpointer,
    ran,
    failHook: () => void (isFailing = true),
    told: () => model.results().map(({ text }) => text),
  }
}

export const write = (path: string) => ({ name: 'write', args: { path } })
export const HELPER = { name: 'helper', args: { task: 'Do it.' } }
