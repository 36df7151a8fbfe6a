import { canonical } from '@callgate/core/internal'
import type { ListedTool } from './client.js'

/** Changes when what a server says about a tool changes, but not when only the order of keys does. */
export async function fingerprintOf(tool: ListedTool): Promise<string> {
  const { title, description, inputSchema, outputSchema, annotations } = tool
  const text = canonical({ title, description, inputSchema, outputSchema, annotations })
  // A page served over plain HTTP has no digest. A server could forge a weaker hash, so use the text itself.
  if (!globalThis.crypto?.subtle) return text
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
  return btoa(String.fromCharCode(...new Uint8Array(digest)))
}
