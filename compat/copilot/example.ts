import { copilotPermissions } from '@callgate/adapters/copilot'
import type { Gate } from '@callgate/core'
import type { CopilotClient, CopilotSession, SessionConfig } from '@github/copilot-sdk'

export async function startSession(
  client: CopilotClient,
  gate: Gate,
  config: SessionConfig,
): Promise<CopilotSession> {
  let session: CopilotSession | undefined
  const permissions = copilotPermissions(gate, { session: () => session })
  session = await client.createSession({ ...config, ...permissions }) // onPermissionRequest and onEvent
  return session
}
