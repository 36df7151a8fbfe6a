import { isEnded, isWaiting, type Call } from '@callgate/core'
import type { PackedArgs } from '../protocol.js'
import { toSqlText } from './sql-text.js'

/** A commit. It wins only if the stored call is the one it follows, and then all of it is stored together. */
export interface CallWrite {
  type: 'call'
  call: Call
  data: string
  /** `data` without a large result. */
  brief?: string
  /** Without them, the stored ones stay. */
  args?: PackedArgs
  /** It changes a draft, an approval or a prompt, so whoever was working on the call still is. */
  keepsWorker?: true
  /** An audit record, as JSON. */
  audit?: string
  /**
   * It is an allow and its claim, and so two revisions. Nothing is checked between them, so it also loses unless
   * the conversation is still at `seq`, and the owner's grants still have this stamp.
   */
  withClaim?: { seq: number; grantsStamp: string }
}

/** One change to a conversation. `data` is the call's head as JSON. */
export type Write =
  | CallWrite
  /** A new label or progress, within a revision. */
  | { type: 'progress'; call: Call; data: string }
  | { type: 'delta'; key: string; start: number; text: string }
  | { type: 'remove'; key: string }
  | { type: 'hold'; turn: string; submitted?: true; group?: string }
  /** Stores a submitted turn's reply, and with it finishes the turn that it follows. */
  | { type: 'reply'; turn: string; reply?: string; container?: string; after?: string }
  | { type: 'release'; turn: string }
  /** Takes an open stream, or every one, from its reader, which ends it on finding that out. */
  | { type: 'stop'; turn?: string }
  /** Stops a group's streams, and takes back its submitted turns, so that nobody continues them. */
  | { type: 'withdraw'; group: string }

const isUndecided = ({ status }: Call): boolean => status === 'deciding' || status === 'pending'

/** Whether a call's turn waits for it. A remote call's result may come in a later turn. */
export const isAwaited = (call: Call): boolean =>
  !isEnded(call) && (!call.remote || call.status === 'streaming' || isUndecided(call))

/** Whether a call depends on the process that wrote it. A question does not, unless a `request` waits on it. */
export function needsWorker(call: Call): boolean {
  if (!isAwaited(call)) return false
  if (call.status === 'running') return !call.completable
  return call.status === 'streaming' || call.status === 'deciding' || !!call.permissionOnly
}

/** Tells the questions of one call apart. Undefined unless it waits for a person. */
export function questionOf(call: Call): string | undefined {
  if (!isWaiting(call)) return undefined
  return call.status === 'pending' ? `${call.questionRevision ?? call.revision}` : `prompt-${call.prompt!.id}`
}

const optionalText = (text: string | undefined): string | undefined =>
  text === undefined ? undefined : toSqlText(text)

/** Whether a write is an allow with its claim. It cannot share a request with others. */
export const hasClaim = (write: Write): boolean => write.type === 'call' && !!write.withClaim

/**
 * The checks behind a claim are old by the time of a retry, so it is sent to lose. It still moves `seq` on, and
 * so settles the first try: that has either been stored by then, or never will be.
 */
export const forRetry = (write: Write): Write =>
  write.type === 'call' && write.withClaim ? { ...write, withClaim: { ...write.withClaim, seq: -1 } } : write

/** Whether a commit changes no more than a stored call's head, and leaves no question open. */
const isPlain = ({ call, args, keepsWorker }: CallWrite): boolean =>
  call.revision > 0 && !args && !keepsWorker && !isWaiting(call)

/** A conversation's writes as the SQL function `callgate_write_each` reads them. */
export function encodeWrites(writes: Write[], instance: string): object {
  const [write] = writes
  if (writes.length === 1 && write?.type === 'call' && (write.withClaim || isPlain(write))) {
    const { withClaim } = write
    return Object.assign(
      encodeWrite(write, instance),
      withClaim && { ifSeq: withClaim.seq, ifStamp: withClaim.grantsStamp },
    )
  }
  return { instance, writes: writes.map((each) => encodeWrite(each, instance)) }
}

/** A write as the SQL function `callgate_write` reads it. */
function encodeWrite(write: Write, instance: string): object {
  const { type } = write
  switch (type) {
    case 'call': {
      const { call } = write
      return {
        type,
        key: toSqlText(call.key),
        revision: call.revision,
        turn: toSqlText(call.turn),
        group: optionalText(call.group),
        openStatus: isAwaited(call) ? call.status : undefined,
        deadline:
          (isUndecided(call) || isWaiting(call)) && Number.isSafeInteger(Math.ceil(call.deadline ?? NaN))
            ? Math.ceil(call.deadline!)
            : undefined,
        worker: needsWorker(call) ? instance : undefined,
        keepsWorker: write.keepsWorker,
        // A remote parent is not stored as open while it runs.
        parent: call.remote ? undefined : optionalText(call.parentKey),
        question: optionalText(questionOf(call)),
        data: write.data,
        brief: write.brief,
        audit: write.audit,
        args: JSON.stringify(write.args),
      }
    }
    case 'progress':
      return { type, key: toSqlText(write.call.key), revision: write.call.revision, data: write.data }
    case 'delta':
      return { ...write, key: toSqlText(write.key), text: toSqlText(write.text) }
    case 'remove':
      return { type, key: toSqlText(write.key) }
    case 'hold':
      return { ...write, turn: toSqlText(write.turn), group: optionalText(write.group) }
    case 'reply':
      return {
        ...write,
        turn: toSqlText(write.turn),
        container: optionalText(write.container),
        after: optionalText(write.after),
      }
    case 'release':
      return { type, turn: toSqlText(write.turn) }
    case 'stop':
      return { type, turn: optionalText(write.turn) }
    case 'withdraw':
      return { type, group: toSqlText(write.group) }
  }
}
