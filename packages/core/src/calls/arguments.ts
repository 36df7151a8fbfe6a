import { createParser, JsonError } from '../json/parser.js'
import { messageOf } from '../values/message-of.js'
import type { CallError, CallFields } from './call.js'
import type { Limits } from './limits.js'

/** Whole arguments, or why they cannot be used. */
export type Parsed = (Pick<CallFields, 'argsText' | 'args'> & { error?: undefined }) | { error: CallError }

/** The error for arguments past the size limit. */
export const tooLarge = ({ argumentSize }: Limits): CallError => ({
  code: 'limit',
  message: `The arguments pass the size limit of ${argumentSize} characters. Send less in each call.`,
})

/** The error for whatever stopped arguments from being read. */
export const argumentError = (thrown: unknown): CallError => ({
  code: thrown instanceof JsonError ? thrown.code : 'invalid-arguments',
  message: messageOf(thrown),
})

/** Reads whole arguments, given as JSON text or as a value. Blank text means `{}`. */
export function parseArguments(input: unknown, limits: Limits): Parsed {
  try {
    const text = typeof input === 'string' ? input : (JSON.stringify(input) ?? '')
    if (text.length > limits.argumentSize) return { error: tooLarge(limits) }
    const argsText = text.trim() ? text.replace(/^\uFEFF/, '') : '{}'
    const parser = createParser(limits.depth)
    parser.push(argsText)
    return { argsText, args: parser.finish() }
  } catch (thrown) {
    return { error: argumentError(thrown) }
  }
}
