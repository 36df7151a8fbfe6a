import type { Prompt } from '@callgate/core'
import { isRecord } from '@callgate/core/internal'

/** Reads an elicitation, which has one shape in MCP, ACP and the Claude Agent SDK. Throws if it is malformed. */
export function toPrompt(request: unknown, from: string | undefined): Prompt {
  const { mode = 'form', message, requestedSchema, url } = isRecord(request) ? request : {}
  if (typeof message !== 'string') throw new TypeError('The elicitation has no message.')
  if (mode === 'url') {
    if (typeof url === 'string' && /^https?:\/\//i.test(url)) return { message, url, from }
    throw new TypeError('The elicitation has no http or https address.')
  }
  if (mode !== 'form') throw new TypeError(`The elicitation has the unknown mode ${JSON.stringify(mode)}.`)
  if (!isRecord(requestedSchema)) throw new TypeError('The elicitation has no schema for its form.')
  return { message, schema: { type: 'object', ...requestedSchema }, from }
}
