import { isWaiting, type Call, type GateClient, type Receipt } from '@callgate/core'
import { isSameJsonText } from '@callgate/core/adapter'

/** A draft is a write to the gate, and behind a server to its database. */
const WRITE_EVERY_MS = 300

type Sent = Receipt | void

interface Entry {
  /** Null once discarded. */
  text: string | null
  promptId: string | undefined
  /** How far the text has got. Once the gate's own call shows it, that call is believed instead. */
  stage: 'typed' | 'sent' | 'stored' | 'shown'
  hasChanges: boolean
  answering?: boolean
  writes?: Promise<unknown>
  pause?: ReturnType<typeof setTimeout>
}

/** What has been typed in this page, on its way to the gate. For a client with no `setDraft`, it stays here. */
export interface Drafts {
  set(call: Call, text: string | null): void
  /** Marks a call as being edited, and changes no text: for an editor that keeps its own state. */
  hold(call: Call): void
  /** Sends an answer after any write that is under way. With `clear`, the draft is dropped first. */
  answer(call: Call, send: () => Sent | Promise<Sent>, clear?: boolean): Sent | Promise<Sent>
  /** The call, with the draft that the gate has yet to show. */
  layOver(call: Call): Call
  /** Changes that were typed here for a question which has since closed without them. */
  getUnsent(key: string, call: Call): string | undefined
  /** Whether a call has a draft here that the gate cannot be told of. */
  isUnshared(key: string): boolean
  forget(key: string): void
}

/** The text that an edit starts from: the arguments before defaults and transforms. A reply starts empty. */
export const originalOf = (call: Call): string => (call.prompt ? '' : (call.sourceText ?? call.argsText))

/** Whether a draft differs from the original. An editor that has only been opened leaves one that does not. */
export const hasChanges = (call: Call, draft: string | undefined): draft is string =>
  draft !== undefined && draft !== originalOf(call) && !isSameJsonText(draft, originalOf(call))

/** Keeps a gate's drafts. `onChange` hears of each call whose draft has changed here. */
export function createDrafts(gate: GateClient, onChange: (key: string) => void): Drafts {
  const entries = new Map<string, Entry>()
  const isOpen = (entry: Entry, call: Call): boolean => isWaiting(call) && entry.promptId === call.prompt?.id

  function write(key: string, entry: Entry): void {
    if (entry.stage !== 'typed' || !gate.setDraft) return
    const { text } = entry
    entry.stage = 'sent'
    const store = async (): Promise<void> => {
      const receipt = await gate.setDraft?.(key, text)
      if (!receipt?.accepted || entry.text !== text || entry.stage !== 'sent') return
      entry.stage = 'stored'
      onChange(key)
    }
    // A write that fails leaves the draft in this page, where it still counts.
    entry.writes = (entry.writes?.then(store) ?? store()).catch(() => {})
    clearTimeout(entry.pause)
    entry.pause = setTimeout(() => {
      entry.pause = undefined
      write(key, entry)
    }, WRITE_EVERY_MS)
  }

  function set(call: Call, text: string | null): void {
    const entry: Entry = Object.assign(entries.get(call.key) ?? {}, {
      text,
      promptId: call.prompt?.id,
      stage: 'typed' as const,
      hasChanges: hasChanges(call, text ?? undefined),
    })
    entries.set(call.key, entry)
    if (!entry.pause) write(call.key, entry)
    onChange(call.key)
  }

  function forget(key: string): void {
    clearTimeout(entries.get(key)?.pause)
    entries.delete(key)
  }

  async function answerAfterWrites(
    key: string,
    entry: Entry,
    send: () => Sent | Promise<Sent>,
  ): Promise<Sent> {
    const { promptId } = entry
    entry.answering = true
    try {
      write(key, entry)
      await entry.writes
      const receipt = await send()
      // By now the call may have put its next question, with a draft of its own.
      if (receipt?.accepted !== false && entry.promptId === promptId) forget(key)
      return receipt
    } finally {
      entry.answering = false
      onChange(key)
    }
  }

  return {
    set,
    forget,
    isUnshared: (key) => !gate.setDraft && typeof entries.get(key)?.text === 'string',
    hold(call) {
      const entry = entries.get(call.key)
      set(call, (entry && entry.stage !== 'shown' ? entry.text : call.draft) ?? originalOf(call))
    },
    answer(call, send, clear) {
      if (clear && call.draft !== undefined) set(call, null)
      const entry = entries.get(call.key)
      return entry ? answerAfterWrites(call.key, entry, send) : send()
    },
    layOver(call) {
      const entry = entries.get(call.key)
      let { draft } = call
      if (entry?.stage === 'stored' && (entry.text === null) === (draft === undefined)) entry.stage = 'shown'
      if (entry && entry.stage !== 'shown' && isOpen(entry, call)) draft = entry.text ?? undefined
      // The gate's preview is of the draft that the gate has.
      return draft === call.draft ? call : { ...call, draft, draftPreview: undefined }
    },
    getUnsent(key, call) {
      const entry = entries.get(key)
      return entry?.hasChanges && !entry.answering && !isOpen(entry, call)
        ? (entry.text as string)
        : undefined
    },
  }
}
