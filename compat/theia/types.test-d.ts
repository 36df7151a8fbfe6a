import { fromTheia } from '@callgate/adapters/theia'
import { createGate, type Tool } from '@callgate/core'
import type { ToolInvocationContext, ToolRequest } from '@theia/ai-core'
import type { CancellationToken } from '@theia/core'
import { expectTypeOf } from 'vitest'
import type { tokenOf } from '../../packages/adapters/src/theia/cancellation-token.js'

interface ChatContext extends ToolInvocationContext {
  workspace: string
}

declare const request: ToolRequest
declare const chatRequest: ToolRequest<ChatContext>

// The import resolved: `any` would pass every check below.
expectTypeOf<ToolRequest>().not.toBeAny()

// A ToolRequest is a Tool, as it stands.
request satisfies Tool
createGate({ tools: [request] })

// So is one that needs the host's context, which the gate must then be given.
chatRequest satisfies Tool<ChatContext>
createGate<ChatContext>({ tools: [chatRequest], context: { workspace: '/project' } })
// @ts-expect-error The context lacks `workspace`.
createGate<ChatContext>({ tools: [chatRequest], context: {} })

createGate({ tools: [fromTheia(request), fromTheia(chatRequest)] })
expectTypeOf<ReturnType<typeof tokenOf>>().toExtend<CancellationToken>()
