import type { CallFields } from '../calls/call.js'
import { echoMasker } from '../calls/mask.js'
import type { Preview } from '../calls/words.js'
import { parseUnrounded } from '../json/exact-number.js'
import { anySignal } from '../values/any-signal.js'
import { messageOf } from '../values/message-of.js'
import { untilAborted } from '../values/until-aborted.js'
import type { PreviewContext, Tool } from './tool.js'

/** A question waits this long for its preview. */
const PATIENCE_MS = 10_000

const isSide = (side: unknown): boolean => side === null || typeof side === 'string'

/** Keeps what a card can show of a hook's answer. Throws when that is nothing. */
function asPreview(answer: unknown): Preview {
  const { text, diffs } = (answer ?? {}) as {
    text?: unknown
    diffs?: Extract<Preview, { diffs: unknown }>['diffs']
  }
  if (typeof text === 'string') return { text }
  if (
    diffs?.every?.(({ path, before, after }) => typeof path === 'string' && isSide(before) && isSide(after))
  )
    return { diffs: diffs.map(({ path, before, after }) => ({ path, before, after })) }
  throw new TypeError('preview must return { text } or { diffs: [{ path, before, after }] }.')
}

/** Asks a tool what a call would do. Never rejects: a hook that fails or takes too long gives `{ error }`. */
export async function previewOf(
  tool: Pick<Tool<never>, 'preview'> | undefined,
  call: Pick<CallFields, 'argsText' | 'args' | 'fields' | 'sourceText'>,
  context: PreviewContext,
): Promise<CallFields['preview']> {
  if (!tool?.preview) return undefined
  const patience = new AbortController()
  const timer = setTimeout(() => patience.abort(new Error('The preview took too long.')), PATIENCE_MS)
  const signal = anySignal([context.signal, patience.signal])
  const maskEchoes = echoMasker(call)
  try {
    const answer = await untilAborted(
      tool.preview(parseUnrounded(call.argsText), { ...context, signal } as never),
      signal,
      undefined,
    )
    signal.throwIfAborted()
    return answer === undefined ? undefined : maskEchoes(asPreview(answer))
  } catch (thrown) {
    return { error: maskEchoes(messageOf(thrown)) }
  } finally {
    clearTimeout(timer)
    // A call is previewed for each draft, so none may leave a listener on its signal.
    patience.abort()
  }
}
