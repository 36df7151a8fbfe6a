import type { CopilotPermissions } from '@callgate/adapters/copilot'
import type {
  PermissionHandler,
  PermissionRequest,
  ResumeSessionConfig,
  SessionConfig,
  SessionEvent,
} from '@github/copilot-sdk'
import { expectTypeOf } from 'vitest'
import type { KnownEvent } from '../../packages/adapters/src/copilot/permissions.js'
import type { KnownRequest } from '../../packages/adapters/src/copilot/request.js'

declare const permissions: CopilotPermissions

// The import resolved: `any` would pass every check below.
expectTypeOf<PermissionRequest>().not.toBeAny()

permissions.onPermissionRequest satisfies PermissionHandler
permissions satisfies SessionConfig
permissions satisfies ResumeSessionConfig

// The kinds and events that the adapter reads exist, with the types that it expects.
expectTypeOf<KnownRequest['kind']>().toExtend<PermissionRequest['kind']>()
expectTypeOf<Extract<PermissionRequest, { kind: KnownRequest['kind'] }>>().toExtend<KnownRequest>()
expectTypeOf<KnownEvent['type']>().toExtend<SessionEvent['type']>()
expectTypeOf<Extract<SessionEvent, { type: KnownEvent['type'] }>>().toExtend<KnownEvent>()

// A misspelt optional field would pass those, so compare the names too.
type Undeclared<Known> = Known extends { kind: infer Kind }
  ? Exclude<keyof Known, keyof Extract<PermissionRequest, { kind: Kind }>>
  : never
expectTypeOf<Undeclared<KnownRequest>>().toEqualTypeOf<'shellType'>()
