import { z } from 'zod'
import type { Model, ModelRequest } from './model.js'
import { patientFetch } from './patient-fetch.js'

const baseUrl = z
  .url({ protocol: /^https?$/, error: 'The base URL must begin with http:// or https://.', abort: true })
  .refine(
    (url) => !new URL(url).username && !new URL(url).password,
    'The base URL is saved, so it may not hold a password. Use the key field.',
  )

/** Where a real model is. This is saved with the chat; the key is not. */
export const endpointSchema = z.object({
  format: z.enum(['openaiChat', 'anthropic']),
  baseUrl,
  model: z.string().trim().min(1, 'Name a model.'),
  needsKey: z.boolean().optional(),
})

export type Endpoint = z.infer<typeof endpointSchema>

/** API keys by base URL. They stay in memory, apart from the chat, so that saving a chat cannot save one. */
export type Keys = Map<string, string>

const SYSTEM =
  'You are an assistant in a small demo. Use the tools to act. ' +
  'If the user denies a call, respect their reason and do not repeat the call.'

interface Call {
  path: string
  headers: Record<string, string>
  body: object
}

function openaiCall({ messages, tools }: ModelRequest, key?: string): Call {
  return {
    path: '/chat/completions',
    headers: key ? { authorization: `Bearer ${key}` } : {},
    body: { messages: [{ role: 'system', content: SYSTEM }, ...messages], ...(tools.length && { tools }) },
  }
}

function anthropicCall({ messages, tools }: ModelRequest, key?: string): Call {
  return {
    path: '/v1/messages',
    headers: {
      ...(key && { 'x-api-key': key }),
      'anthropic-version': '2023-06-01',
      'anthropic-dangerous-direct-browser-access': 'true',
    },
    body: { system: SYSTEM, max_tokens: 4096, messages, ...(tools.length && { tools }) },
  }
}

/** Takes a base URL with or without `/v1`, a trailing slash or the method's own path. */
function urlOf(base: string, path: string): URL {
  const url = new URL(base)
  const root = url.pathname.replace(/\/+$/, '').replace(/\/(chat\/completions|messages)$/, '')
  url.pathname = path.startsWith('/v1') ? root.replace(/\/v1$/, '') + path : (root || '/v1') + path
  return url
}

/** An OpenAI-compatible server or Anthropic, over plain `fetch`. */
export function endpointModel({ format, baseUrl, model, needsKey }: Endpoint, keys: Keys): Model {
  return {
    name: model,
    format,
    async request(request) {
      const key = keys.get(baseUrl)
      if (needsKey && !key) throw new Error('The API key is never stored. Enter it again under Model.')
      const { path, headers, body } = (format === 'anthropic' ? anthropicCall : openaiCall)(request, key)
      const url = urlOf(baseUrl, path)
      return patientFetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ model, stream: true, ...body }),
        signal: request.signal,
      })
    },
  }
}
