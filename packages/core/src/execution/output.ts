import type { Calls } from '../store/calls.js'

/** A card keeps the last 48,000 to 64,000 characters. Cutting by more than the excess keeps each write cheap. */
const MAX_OUTPUT = 64_000

/** Adds to what an open call has printed, and shows it at the next frame. */
export function showOutput(calls: Pick<Calls, 'getOpen' | 'patch'>, key: string, text: string): void {
  const call = calls.getOpen(key)
  if (!call) return
  const output = (call.output ?? '') + text
  const cut = (): string => output.slice(-MAX_OUTPUT * 0.75).replace(/^[^\n]{0,200}\n|^[\udc00-\udfff]/, '')
  calls.patch(key, output.length > MAX_OUTPUT ? { output: cut(), outputCut: true } : { output })
}
