import { argumentError, parseArguments, tooLarge, type Parsed } from '../calls/arguments.js'
import type { CallError } from '../calls/call.js'
import type { CallEvent } from '../calls/event.js'
import { createParser } from '../json/parser.js'
import { labelOf } from '../tools/hooks.js'
import { toolOf } from '../tools/registry.js'
import type { Runtime } from './runtime.js'

/** A call's arguments while they arrive. */
export interface ArgumentStream {
  key: string
  /** Text that has arrived since the last frame. */
  fresh: string
  size: number
  parser?: ReturnType<typeof createParser>
  /** Why the text does not parse. It counts only at the end, which may bring other text. */
  error?: CallError
  /** It takes no more text. */
  closed?: boolean
  /** Its `end` has come, so its ref is free for another call. */
  whole?: boolean
  /** The last event that `apply` took for it. */
  last?: CallEvent
  /** Tells the source to stop keeping the text. */
  discard?(): void
}

// A label hook reads all of its text, so calling it every frame on long arguments would be quadratic.
const MAX_LABELLED_LENGTH = 4096

/** Ends a call whose arguments cannot be used, and keeps no more of them. */
export function refuse(gate: Runtime, stream: ArgumentStream, error: CallError): void {
  stream.closed = true
  stream.fresh = ''
  if (error.code === 'limit') stream.discard?.()
  void gate.step(stream.key, { status: 'failed', error })
}

/** The hot path: a delta is only collected here, and parsed at the next frame. */
export function append(gate: Runtime, stream: ArgumentStream, text: string): void {
  if (stream.closed || !text) return
  if ((stream.size += text.length) > gate.limits.argumentSize)
    return refuse(gate, stream, tooLarge(gate.limits))
  if (!stream.fresh) {
    gate.unparsed.add(stream.key)
    gate.calls.requestFrame()
  }
  stream.fresh += text
}

/** Parses the text that has collected, and shows it. */
export function drain(gate: Runtime, stream: ArgumentStream | undefined): void {
  const call = stream?.fresh && gate.calls.get(stream.key)
  if (!call) return
  const offset = call.argsText.length
  const text = offset ? stream.fresh : stream.fresh.replace(/^\uFEFF/, '')
  const argsText = call.argsText + text
  stream.fresh = ''
  stream.parser ??= createParser(gate.limits.depth)
  try {
    if (!stream.error) stream.parser.push(text)
  } catch (thrown) {
    stream.error = argumentError(thrown)
  }
  gate.options.ledger?.delta?.(call.key, text, offset)
  gate.calls.patch(call.key, {
    argsText,
    args: stream.parser.value,
    argsVersion: call.argsVersion + 1,
    label:
      (argsText.length <= MAX_LABELLED_LENGTH && labelOf(toolOf(gate.registry, call), argsText)) ||
      call.label,
  })
  if (stream.error?.code === 'limit') refuse(gate, stream, stream.error)
}

/** Parses whatever has collected for any call. */
export function drainAll(gate: Runtime): void {
  for (const key of gate.unparsed) drain(gate, gate.live.get(key)?.stream)
  gate.unparsed.clear()
}

/** Takes no more text for a call, and shows what has come. */
export function close(gate: Runtime, stream: ArgumentStream | undefined): void {
  drain(gate, stream)
  if (stream) stream.closed = true
}

/** Reads a call's whole arguments: what has streamed, or `whole` in its place. */
export function finish(gate: Runtime, stream: ArgumentStream, whole?: unknown): Parsed {
  close(gate, stream)
  const { argsText, args } = gate.calls.get(stream.key)!
  // With `partial` events and no text, the last value is all that there is.
  if (!stream.parser) return parseArguments(whole ?? args, gate.limits)
  if ((whole ?? argsText) !== argsText || (args === undefined && !/\S/.test(argsText)))
    return parseArguments(whole, gate.limits)
  try {
    return stream.error ? { error: stream.error } : { argsText, args: stream.parser.finish() }
  } catch (thrown) {
    return { error: argumentError(thrown) }
  }
}
