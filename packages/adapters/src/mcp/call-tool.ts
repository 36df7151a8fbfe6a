import type { CallContext } from '@callgate/core'
import { resultOutput } from '@callgate/core/adapter'
import { isRecord } from '@callgate/core/internal'
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js'
import { findInexactInteger } from '../exact-json.js'
import type { McpClient } from './tool-list.js'

/** Refuses arguments that would not reach the server as the person saw them. The server checks the rest. */
export function checkArguments(args: unknown, argString: string): { error?: string } {
  if (!isRecord(args)) return { error: 'The arguments must be a JSON object.' }
  const inexact = findInexactInteger(argString)
  return inexact ? { error: `The number ${inexact} is too large to send exactly. Send it as a string.` } : {}
}

const UNANSWERED: unknown[] = [ErrorCode.RequestTimeout, ErrorCode.ConnectionClosed]

/** Runs a tool on its server, with progress and Stop. An `isError` result throws. */
export async function callTool(
  client: McpClient,
  { name, argString, timeoutMs }: { name: string; argString: string; timeoutMs?: number },
  ctx: CallContext,
): Promise<unknown> {
  const { content, structuredContent, isError } = await client
    .callTool({ name, arguments: JSON.parse(argString) }, undefined, {
      signal: ctx.signal,
      timeout: timeoutMs,
      resetTimeoutOnProgress: true,
      onprogress: ({ message, progress, total }) => ctx.progress({ message, progress, total }),
    })
    .catch((cause: Error & { code?: number }) => {
      if (!UNANSWERED.includes(cause.code)) throw cause
      throw new Error(`The server did not answer (${cause.message}). The call may have taken effect.`, {
        cause,
      })
    })
  const result = structuredContent === undefined ? { content } : { content, structuredContent }
  if (!isError) return result
  const isSilent = !structuredContent && !(content as unknown[]).length
  throw new Error(isSilent ? 'The tool failed and gave no reason.' : resultOutput(result).text)
}
