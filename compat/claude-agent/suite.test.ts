import {
  createSdkMcpServer,
  query,
  tool,
  type HookCallback,
  type Query,
} from '@anthropic-ai/claude-agent-sdk'
import { gateQuery } from '@callgate/adapters/claude-agent'
import { z } from 'zod'
import { backendSuite } from '../../packages/adapters/src/test-support/backend-suite.js'
import { startRuntime } from './test-support/runtime.js'

backendSuite('The Claude Agent SDK', {
  tool: 'mcp__app__write',
  edits: true,
  lacks: {
    failNextDelivery: 'an answer is what a callback returns',
    reload: 'a question ends with its runtime',
  },
  async start(script, gate, hooks) {
    const { model, options } = await startRuntime()
    const call = { name: 'mcp__app__write', pause: hooks.beforeArgumentsEnd }
    model.script.push(...script.map((turn) => turn.map((given) => ({ ...given, ...call }))))
    const write = tool('write', 'Writes a file.', { path: z.string() }, async (args) => ({
      content: [{ type: 'text', text: await hooks.run(args) }],
    }))
    let running: Query
    let answerElsewhere!: () => void
    const isAnswered = new Promise<void>((resolve) => (answerElsewhere = resolve))
    // The runtime puts a question to this hook and to `canUseTool` at once, and takes the first answer.
    const allowLater: HookCallback = async () => {
      await isAnswered
      return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow' } } }
    }
    options.hooks = { PermissionRequest: [{ hooks: [allowLater] }] }
    return {
      async send() {
        const mcpServers = { app: createSdkMcpServer({ name: 'app', tools: [write] }) }
        running = gateQuery(gate, query)({ prompt: 'Go on.', options: { ...options, mcpServers } })
        for await (const _ of running);
      },
      answerElsewhere,
      stop: () => running.interrupt(),
      told: () => model.results().map(({ text }) => text),
    }
  },
})
