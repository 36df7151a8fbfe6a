import type { GateStore } from '../index.js'
import { toStoreError } from '../store/database.js'

/** The state of one instance's link to a shared store. */
export interface Link {
  /** Every statement fails. */
  down: boolean
  /** No notice arrives. */
  deaf: boolean
  /** Called before a statement. Returning true fails it. */
  refuses?(sql: string, params: string): boolean
  /** Called after a statement has been stored. Returning true loses its reply. */
  losesReply?(sql: string, params: string): boolean
}

/** A view of a shared store whose link a test can break, and whose `close` leaves the store open. */
export function faultyStore(store: GateStore): { store: GateStore; link: Link } {
  const link: Link = { down: false, deaf: false }
  const refused = (): Error => toStoreError(new Error('connect ECONNREFUSED db.internal'))
  const open: GateStore['open'] = async () => {
    const database = await store.open()
    return {
      ...database,
      async query<Row>(sql: string, params?: unknown[], size?: number) {
        if (link.down || link.refuses?.(sql, String(params))) throw refused()
        const rows = await database.query<Row>(sql, params, size)
        if (link.losesReply?.(sql, String(params))) throw refused()
        return rows
      },
      notify: async (payload) => (link.down ? undefined : database.notify(payload)),
      listen: (listener) =>
        database.listen({
          ...listener,
          onMessage: (payload) => link.down || link.deaf || listener.onMessage(payload),
        }),
    }
  }
  return { link, store: { ...store, open, close: async () => {} } }
}
