import { copilotPermissions } from '@callgate/adapters/copilot'
import type { Gate } from '@callgate/core'
import type { CopilotClient, CopilotSession, SessionConfig } from '@github/copilot-sdk'

export async function startSession(
  client: CopilotClient,
  gate: Gate,
  config: SessionConfig,
): Promise<CopilotSession> {
  const session = await client.createSession({
    ...config,
    ...copilotPermissions(gate), // onPermissionRequest and onEvent
  })
  return session
}
