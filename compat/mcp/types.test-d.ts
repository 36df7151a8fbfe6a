import { watchMcpTools } from '@callgate/adapters/mcp'
import type { Client } from '@modelcontextprotocol/sdk/client/index.js'

declare const docs: Client

void watchMcpTools({ docs }, { onTools() {} })
