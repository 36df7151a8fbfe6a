'use client'
import type { Call, GateClient, GateState } from '@callgate/core'
import { useMemo, useState, useSyncExternalStore } from 'react'
import { createFeed, type Feed } from '../provider/feed.js'

/** A call that waits for a person, and the gate that takes its answer. */
export interface InboxQuestion {
  conversation: string
  title?: string
  key: string
  gate: GateClient
}

interface InboxState {
  /** Oldest first. */
  questions: readonly InboxQuestion[]
  more: boolean
  canLoadMore: boolean
  connection: NonNullable<GateState['connection']>
}

interface Inbox {
  getState(): InboxState
  subscribe(listener: () => void): () => void
  loadMore?(): void
}

interface InboxGate {
  id: string
  /** Defaults to `id`. */
  title?: string
  gate: GateClient
}

/** Where questions come from. Give one of the two. */
export interface InboxSource {
  /** A server's inbox, from `connectInbox`. */
  inbox?: Inbox
  /** Conversations that the page holds. */
  gates?: readonly InboxGate[]
}

const LOADING: InboxState = { questions: [], more: false, canLoadMore: false, connection: 'connecting' }

const feeds = /* @__PURE__ */ new WeakMap<GateClient, Feed>()

/** The one feed that all inboxes and badges share for a gate. */
export function feedOf(gate: GateClient): Feed {
  if (!feeds.has(gate)) feeds.set(gate, createFeed(gate))
  return feeds.get(gate)!
}

const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index])

function gatherGates(gates: readonly InboxGate[]): Inbox {
  let read: { inputs: unknown[]; state: InboxState } | undefined
  return {
    subscribe(listener) {
      const stops = gates.flatMap(({ gate }) =>
        (['pending', 'settings'] as const).map((topic) => feedOf(gate).subscribe(topic, listener)),
      )
      return () => stops.forEach((stop) => stop())
    },
    getState() {
      const waiting = gates.map(({ gate }) => feedOf(gate).getPending())
      const connections = gates.map(({ gate }) => gate.store.getState().connection)
      const connection =
        (['offline', 'connecting'] as const).find((each) => connections.includes(each)) ?? 'online'
      const inputs = [connection, ...waiting]
      if (read && isSameList(read.inputs, inputs)) return read.state
      const questions = gates
        .flatMap(({ id, title, gate }, index) =>
          waiting[index]!.map(({ key, askedAt = 0 }: Call) => ({
            conversation: id,
            title,
            key,
            gate,
            askedAt,
          })),
        )
        .sort((a, b) => a.askedAt - b.askedAt)
      read = { inputs, state: { questions, more: false, canLoadMore: false, connection } }
      return read.state
    },
  }
}

const partsOf = (gates: readonly InboxGate[] = []): unknown[] =>
  gates.flatMap(({ id, title, gate }) => [id, title, gate])

/** The questions of a server's inbox or of several gates. */
export function useInbox({ inbox, gates }: InboxSource): InboxState {
  if (!inbox === !gates) {
    throw new Error('An inbox needs either inbox={connectInbox({ url })} or gates={[{ id, gate }]}.')
  }
  // A list written inline is a new array on each of the host's renders.
  const [kept, keep] = useState(gates)
  if (!isSameList(partsOf(kept), partsOf(gates))) keep(gates)
  const source = useMemo(() => inbox ?? gatherGates(kept ?? []), [inbox, kept])
  return useSyncExternalStore(source.subscribe, source.getState, () => LOADING)
}

/** How many questions wait, for a badge. With `more`, a server has later ones too: show "50+". */
export function useInboxCount(source: InboxSource): { count: number; more: boolean } {
  const { questions, more } = useInbox(source)
  return { count: questions.length, more }
}
