import { createBatches } from '../store/batches.js'
import { openConversation } from '../store/conversation.js'
import { StoreError, type Database } from '../store/database.js'
import { grantRows } from '../store/grants.js'
import type { Notice } from '../store/notices.js'
import { assertId } from '../store/sql-text.js'
import { Session, type ConversationOptions, type SessionHost } from './session.js'

/** Gives a conversation's settings. It must give the same on every instance. */
export type Configure<TContext = unknown> = (
  conversation: string,
) => ConversationOptions<TContext> | Promise<ConversationOptions<TContext>>

/** The conversations that an instance has in memory. */
export interface Sessions {
  /**
   * Loads a conversation if need be, catches it up, and keeps it in memory while `work` lasts.
   * `isBehind` can save the catching up, for work whose own write would find out.
   */
  use<T>(
    id: string,
    work: (session: Session) => T | Promise<T>,
    isBehind?: (session: Session) => boolean,
  ): Promise<T>
  /** A conversation's owner, without loading it. */
  ownerOf(id: string): Promise<string>
  loaded(): Session[]
  /** Catches up whatever a notice is about, if it is in memory. */
  hear(notice: Notice): void
  evictIdle(idleMs: number): void
  close(graceMs: number): Promise<void>
}

interface Slot {
  loading: Promise<Session>
  session?: Session
  users: number
  activeAt: number
}

const HEAVY_IDLE_MS = 1000

/** The error for any use of a server after `close`. */
export const closedError = (): StoreError => new StoreError('This Callgate server is closed.')

/** Loads conversations on demand, and lets go of those that nobody needs. */
export function createSessions(database: Database, configure: Configure, host: SessionHost): Sessions {
  const slots = new Map<string, Slot>()
  const batches = createBatches(database)
  let closed = false

  async function optionsOf(id: string): Promise<ConversationOptions> {
    const options = await configure(id)
    assertId(options?.owner, 'The `owner` that `configure` returns')
    return options
  }

  async function load(id: string): Promise<Session> {
    const options = await optionsOf(id)
    const { owner } = options
    const rows = await openConversation(database, batches, {
      conversation: id,
      owner,
      instance: host.instance,
    })
    const all = await rows.load(host.limits.inlineResultSize)
    if (!all) throw new StoreError(`The conversation "${id}" was deleted while it was loading.`)
    if (closed) throw closedError()
    const grants = grantRows(database, owner, id, host.limits)
    const session = new Session(id, options, { rows, all, grants }, host)
    slots.get(id)!.session = session
    await session.gate.getChoices()
    return session
  }

  function slotOf(id: string): Slot {
    const known = slots.get(id)
    if (known && !known.session?.isClosed) return known
    const slot: Slot = { loading: load(id), users: 0, activeAt: performance.now() }
    slots.set(id, slot)
    slot.loading.catch(() => slots.delete(id))
    return slot
  }

  const loaded = (): Session[] =>
    [...slots.values()].flatMap(({ session }) => (session && !session.isClosed ? session : []))

  const withSession: Sessions['use'] = async (id, work, isBehind) => {
    if (closed) throw closedError()
    const slot = slotOf(id)
    slot.users++
    try {
      const session = await slot.loading
      if (isBehind?.(session) ?? true) {
        await session.sync().catch((error: unknown) => session.isDeleted() || Promise.reject(error))
      }
      // The id of a deleted conversation names a new, empty one.
      return await (session.isDeleted() ? withSession(id, work, isBehind) : work(session))
    } finally {
      slot.users--
      slot.activeAt = performance.now()
    }
  }

  return {
    loaded,
    use: withSession,
    ownerOf: async (id) => slots.get(id)?.session?.owner ?? (await optionsOf(id)).owner,
    hear([kind, id]) {
      // One that is still loading may have read before the change.
      const affected = kind === 'c' ? [slots.get(id)?.loading] : loaded().filter(({ owner }) => owner === id)
      for (const each of affected) {
        // The next sweep tries again.
        Promise.resolve(each)
          .then((session) => session?.journal.sync())
          .catch(() => {})
      }
    },
    evictIdle(idleMs) {
      const now = performance.now()
      for (const [id, slot] of slots) {
        const { session } = slot
        if (session?.isClosed) slots.delete(id)
        else if (!session || slot.users > 0 || !session.isIdle()) slot.activeAt = now
        else if (now - slot.activeAt >= (session.isHeavy() ? Math.min(idleMs, HEAVY_IDLE_MS) : idleMs)) {
          slots.delete(id)
          void session.close(0)
        }
      }
    },
    async close(graceMs) {
      closed = true
      await Promise.all(loaded().map((session) => session.close(graceMs)))
    },
  }
}
