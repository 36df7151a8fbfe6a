import type { CallContext } from '@callgate/core'
import { resultOutput } from '@callgate/core/adapter'
import { anySignal, isRecord, messageOf } from '@callgate/core/internal'
import { findInexactInteger } from '../exact-json.js'
import { isUnanswered, isUnreadable, requestCall, type McpClient } from './client.js'
import { elicit, takeElicitations, type RunningCall } from './elicit.js'
import { MAX_DELAY, startIdleTimer } from './idle-timer.js'

/** Refuses arguments that would not reach the server as the person saw them. The server checks the rest. */
export function checkArguments(args: unknown, argString: string): { error?: string } {
  if (!isRecord(args)) return { error: 'The arguments must be a JSON object.' }
  const inexact = findInexactInteger(argString)
  return inexact ? { error: `The number ${inexact} is too large to send exactly. Send it as a string.` } : {}
}

interface Request extends Pick<RunningCall, 'server' | 'onError'> {
  name: string
  argString: string
  timeoutMs: number
}

const URL_ELICITATION_REQUIRED = -32042
// Version 2 reports its own steps as if they were the server's progress.
const SDK_PROGRESS = /^Fulfilling input required by /

/** Runs a tool on its server, with progress, elicitation and Stop. An `isError` result throws. */
export async function callTool(
  client: McpClient,
  { server, name, argString, timeoutMs, onError }: Request,
  ctx: CallContext,
): Promise<unknown> {
  const params = { name, arguments: JSON.parse(argString) }
  const timer = startIdleTimer(timeoutMs)
  const call: RunningCall = { server, ctx, timer, onError }
  const release = takeElicitations(client, call)
  const { content, structuredContent, isError } = await requestCall(client, params, {
    signal: anySignal([ctx.signal, timer.signal]),
    timeout: MAX_DELAY,
    onprogress({ message, progress, total }) {
      timer.restart()
      if (!SDK_PROGRESS.test(message ?? '')) ctx.progress({ message, progress, total })
    },
  })
    .finally(() => {
      timer.stop()
      release()
    })
    .catch(async (cause: unknown) => {
      throw await failureOf(call, cause)
    })
  const result = structuredContent === undefined ? { content } : { content, structuredContent }
  if (!isError) return result
  const isSilent = !structuredContent && !content.length
  throw new Error(isSilent ? 'The tool failed and gave no reason.' : resultOutput(result).text)
}

async function failureOf(call: RunningCall, cause: unknown): Promise<unknown> {
  const { code, data } = Object(cause) as { code?: unknown; data?: { elicitations?: unknown } }
  if (call.timer.signal.aborted || isUnanswered(code))
    return new Error(`The server did not answer (${messageOf(cause)}). The call may have taken effect.`, {
      cause,
    })
  if (isUnreadable(cause))
    return new Error("The server's answer could not be read. The call may have taken effect.", { cause })
  if (code !== URL_ELICITATION_REQUIRED || !Array.isArray(data?.elicitations)) return cause

  // The call is not sent again from here: one answer allows one request.
  const needed = 'The server needs the user to visit a web page first'
  for (const params of data.elicitations) {
    const { action } = await elicit(call, params)
    if (action !== 'accept') return new Error(`${needed}, and the user did not agree to.`, { cause })
  }
  return new Error(`${needed}, and the user agreed to. Make the call again when they have finished.`, {
    cause,
  })
}
