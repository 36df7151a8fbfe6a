import type { Tool } from '@callgate/core'

/** Sums a call up by one argument. On half-streamed text this throws, and the card shows the JSON so far. */
export function labelBy(argument: string): NonNullable<Tool['getArgumentsShortLabel']> {
  return (argString) => {
    const { [argument]: label, ...others } = JSON.parse(argString) as Record<string, unknown>
    return typeof label === 'string' ? { label, hasMore: Object.keys(others).length > 0 } : undefined
  }
}
