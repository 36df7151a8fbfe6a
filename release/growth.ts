// By default a released type must fit both ways: a host may build one, and may read one. These are the exceptions.

/** A host only writes these, so they may accept more than they did. */
export const HOST_MADE = /Options$|(?<!Renderer|ArgumentView)Props$/

interface Growth {
  /** Only Callgate makes one, so it may gain required members. */
  gains?: true
  /** The type, or these of its members, may have new variants. */
  widens?: true | string[]
  /** A function that needs fewer members of another project's type than it did. */
  needsLess?: true
}

/** By the export's name. Each entry can break a host's program in a small way, so add one only on purpose. */
export const GROWTH: Record<string, Growth> = {
  Gate: { gains: true },
  GateServer: { gains: true },
  Conversation: { gains: true },
  RemoteGate: { gains: true },
  CallContext: { gains: true },
  Turn: { gains: true },
  WireFormat: { gains: true },
  CallEvent: { widens: true },
  watchMcpTools: { needsLess: true },
  Match: { widens: true },
  Rule: { widens: ['action'] },
  Snapshot: { widens: ['version'] },
  Tool: { widens: ['checkAutoAction'] },
}
