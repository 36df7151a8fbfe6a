/** What an instance hears from the others. */
export interface Listener {
  onMessage(payload: string): void
  /** Listening has begun or resumed, so messages may have been missed. */
  onConnect(): void
}

/** The little that differs between PGlite and a `pg` pool. */
export interface Database {
  /** A statement that is known to move a `size` of text is given time for that. */
  query<Row>(sql: string, params?: unknown[], size?: number): Promise<Row[]>
  /** Runs several statements as one transaction. */
  script(sql: string): Promise<void>
  notify(payload: string): Promise<void>
  /** Returns a function that stops listening. */
  listen(listener: Listener): () => void
  close(): Promise<void>
}

/** The database could not be reached, or refused. Nothing that depended on it has run. */
export class StoreError extends Error {
  override name = 'StoreError'
}

/** Wraps a driver's error in one that says what it means for the caller. */
export function toStoreError(cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause
  // A refused connection to a host with several addresses has a code but no message.
  const { message, code } = Object(cause) as { message?: string; code?: string }
  const detail = message || code || String(cause)
  return new StoreError(`Callgate's database is unavailable (${detail}). Nothing runs until it is back.`, {
    cause,
  })
}
