import type { Receipt } from '@callgate/core'
import { PROTOCOL_VERSION, type Command } from '../protocol.js'

/** How to reach one conversation on a gate server. */
export interface TransportOptions {
  /** Where the handler is mounted, followed by the conversation's id: `/api/gate/chat-1`. */
  url: string | URL
  /** Sent with each request. A function is called each time, so that a token can be fresh. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>)
  /** `include` sends cookies to another origin. */
  credentials?: RequestCredentials
  fetch?(url: string | URL, init: RequestInit): Promise<Response>
}

/** Makes a request to the conversation's URL. */
export type Send = (init: RequestInit & { headers: Record<string, string> }) => Promise<Response>

const COMMAND_TIMEOUT_MS = 20_000

/** Adds the host's headers and credentials to every request. */
export function createSend({ url, headers, credentials, fetch: customFetch }: TransportOptions): Send {
  return async (init) => {
    const merged = new Headers(typeof headers === 'function' ? await headers() : headers)
    for (const [name, value] of Object.entries(init.headers)) merged.set(name, value)
    return (customFetch ?? fetch)(url, { ...init, headers: merged, credentials, cache: 'no-store' })
  }
}

async function readReceipt(response: Response): Promise<Receipt> {
  const body = (await response.json().catch(() => undefined)) as Receipt | null | undefined
  if (typeof body?.accepted === 'boolean') return body
  const reason = `The response (HTTP ${response.status}) is not from a Callgate server.`
  return { accepted: false, code: 'unavailable', reason }
}

/** Why the server refused a request. */
export const reasonOf = async (response: Response): Promise<string | undefined> =>
  (await readReceipt(response)).reason

/** Sends a command. Never rejects: a failure is a receipt too. */
export async function post(send: Send, command: Command): Promise<Receipt> {
  let body: string
  try {
    body = JSON.stringify({ version: PROTOCOL_VERSION, ...command })
  } catch (error) {
    return { accepted: false, code: 'invalid', reason: `Only JSON can be sent: ${(error as Error).message}` }
  }
  try {
    const headers = { 'content-type': 'application/json' }
    const signal = AbortSignal.timeout(COMMAND_TIMEOUT_MS)
    return await readReceipt(await send({ method: 'POST', headers, body, signal }))
  } catch {
    return { accepted: false, code: 'unavailable', reason: 'The server could not be reached. Try again.' }
  }
}
