import type { Gate } from '@callgate/core'
import { callOf, type Link } from './link.js'

interface Letter {
  /** How many parts its message had when it was last sent. Absent while it waits. */
  partsWhenSent?: number
  arrived: Promise<void>
  settle(error?: Error): void
}

/**
 * The answers and outputs that are in the messages, but that the route is not known to have. The SDK's own
 * promises resolve even when the request fails, so these are what the gate's `deliver` waits on.
 */
export interface Outbox {
  /** Adds one. The promise settles when the route has acted on it, or when its request has failed. */
  post(link: Link): Promise<void>
  /** The promise for one that a request is carrying again, if the gate is asking because of that. */
  rejoined(link: Link): Promise<void> | undefined
  isEmpty(): boolean
  /** A request is carrying everything in these links' message, failed answers included. */
  markSent(links: Iterable<Link>): void
  /** Settles those that a reply has shown to have arrived, or that no longer matter. */
  confirm(isCurrent: (link: Link) => boolean): void
  /** The request has ended: with an error, those that it carried have failed. */
  endRequest(error?: Error): void
  /** Gives up on these, which the next message will carry. */
  clear(links: Iterable<Link>): void
}

const NO_RESULT = 'The reply ended before the server confirmed this answer.'

/** Makes the outbox for one chat. */
export function createOutbox(gate: Gate): Outbox {
  const letters = new Map<Link, Letter>()
  let rejoining: Link | undefined

  function post(link: Link): Promise<void> {
    let settle!: Letter['settle']
    const arrived = new Promise<void>((resolve, reject) => {
      settle = (error) => {
        letters.delete(link)
        if (error) reject(error)
        else resolve()
      }
    })
    // It can fail before the gate has begun to wait for it.
    arrived.catch(() => {})
    letters.set(link, { arrived, settle })
    return arrived
  }

  /** Takes a failed delivery's Retry off its card, by having the gate wait again. */
  function rejoin(link: Link): void {
    if (letters.has(link) || callOf(gate, link)?.delivery?.status !== 'failed') return
    void post(link)
    rejoining = link
    void gate.retry(link.key!)
    rejoining = undefined
  }

  return {
    post,
    rejoined: (link) => (rejoining === link ? letters.get(link)?.arrived : undefined),
    isEmpty: () => letters.size === 0,
    markSent(links) {
      for (const link of links) {
        if (link.part.state === 'approval-responded') link.sent = true
        rejoin(link)
        const letter = letters.get(link)
        if (letter) letter.partsWhenSent = link.row.message.parts.length
      }
    },
    confirm(isCurrent) {
      for (const [link, { partsWhenSent = Infinity, settle }] of letters) {
        const hasArrived = link.local
          ? link.row.message.parts.length > partsWhenSent
          : !link.part.state.startsWith('approval-')
        if (hasArrived || !isCurrent(link)) settle()
      }
    },
    endRequest(error) {
      for (const [{ local, part }, { partsWhenSent, settle }] of letters)
        if (partsWhenSent !== undefined)
          settle(error ?? (local || part.providerExecuted ? undefined : new Error(NO_RESULT)))
    },
    clear(links) {
      for (const link of links) {
        rejoin(link)
        letters.get(link)?.settle()
      }
    },
  }
}
