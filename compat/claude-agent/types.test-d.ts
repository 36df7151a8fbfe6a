import type { CanUseTool, PermissionUpdate, SDKMessage } from '@anthropic-ai/claude-agent-sdk'
import { expectTypeOf } from 'vitest'
import type { Request } from '../../packages/adapters/src/claude-agent/permissions.js'
import type { KnownMessage } from '../../packages/adapters/src/claude-agent/read-messages.js'
import type { Suggestion } from '../../packages/adapters/src/claude-agent/suggestions.js'

type Said = Parameters<CanUseTool>[2]
type System<Message> = Extract<Message, { type: 'system' }>
type Subtype = System<KnownMessage>['subtype']

// The fields and messages that the adapter reads exist, with the types that it expects.
expectTypeOf<Said>().not.toBeAny()
expectTypeOf<Said>().toExtend<Request>()
expectTypeOf<Exclude<keyof Request, keyof Said>>().toEqualTypeOf<'requiresUserInteraction'>()
expectTypeOf<PermissionUpdate>().toExtend<Suggestion>()
expectTypeOf<KnownMessage['type']>().toExtend<SDKMessage['type']>()
expectTypeOf<Subtype>().toExtend<System<SDKMessage>['subtype']>()
expectTypeOf<Extract<SDKMessage, { subtype: Subtype }>>().toExtend<KnownMessage>()
