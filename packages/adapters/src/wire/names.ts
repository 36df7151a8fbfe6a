/** Providers refuse a history whose call has no name. */
const NO_NAME = 'unnamed_tool'

// Stray text, or a namespace from OpenAI's own prompt. A name such as `files.read` is real on some servers.
const MADE_UP_NAME = /[^\p{L}\p{M}\p{N}_.:/-]|^(functions|multi_tool_use)\.|^.{129}/u

/** A call's name without the white space that some servers put around it. Stray prose stays as it came. */
export function trimmedName(given: unknown): string {
  const name = typeof given === 'string' ? given.trim() : ''
  return /\s/.test(name) ? (given as string) : name || NO_NAME
}

/** The nearest name that every provider takes. */
export const strictName = (name: string): string => name.slice(0, 64).replace(/[^\w-]/g, '_')

/** A call's name for the history. Providers refuse one that they would not take as a tool's name. */
export function writtenName(given: unknown): string {
  const name = trimmedName(given)
  return MADE_UP_NAME.test(name) ? strictName(name) : name
}

/** The gate's name for a member of a namespace or a toolset. No tool in a request's own list can have it. */
export const memberName = (family: string | null | undefined, name: unknown): string =>
  family ? `${family}.${trimmedName(name)}` : trimmedName(name)
