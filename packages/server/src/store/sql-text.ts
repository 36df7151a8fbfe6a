import { createHash } from 'node:crypto'

/** Keeps an escaped id inside PostgreSQL's limits for an index entry and a notification. */
export const MAX_ID_LENGTH = 200

/** PostgreSQL refuses NUL and drivers replace lone surrogates, so names are stored with JSON's escapes. */
export const toSqlText = (text: string): string => JSON.stringify(text).slice(1, -1)

/** Undoes {@link toSqlText}. */
export const fromSqlText = (text: string): string => JSON.parse(`"${text}"`) as string

/** A fixed-size key for text of any length. */
export const digest = (text: string): string => createHash('sha256').update(toSqlText(text)).digest('hex')

/** Whether a value can name a conversation or a person. */
export const isId = (id: unknown): id is string =>
  typeof id === 'string' && id.length > 0 && id.length <= MAX_ID_LENGTH

/** Throws unless `id` can name a conversation or a person. */
export function assertId(id: unknown, what: string): asserts id is string {
  if (!isId(id)) throw new TypeError(`${what} must be a string of 1 to ${MAX_ID_LENGTH} characters.`)
}
