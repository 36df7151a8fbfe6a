import { mcpToolId } from '../mcp-tool-id.js'
import { shortHash } from '../short-hash.js'

// What OpenAI, Anthropic and Gemini all accept.
const MAX_LENGTH = 64
const ACCEPTED = /^[a-z][\w-]*$/i

/**
 * The name that the model calls: `server__tool`. It depends on no other tool, so a saved conversation still
 * means the same tool after servers come and go. One that had to be changed ends in a hash of the real one.
 */
export function modelName(server: string, tool: string): string {
  const name = `${server}__${tool}`
  const unambiguous = name.indexOf('__') === server.length
  if (unambiguous && name.length <= MAX_LENGTH && ACCEPTED.test(name)) return name
  const suffix = `_${shortHash(mcpToolId(server, tool))}`
  const readable = `${server.slice(0, 20)}__${tool}`.replace(/[^\w-]/g, '_').replace(/^(?![a-z])/i, 'mcp_')
  return readable.slice(0, MAX_LENGTH - suffix.length) + suffix
}
