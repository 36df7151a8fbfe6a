import type { Message, ToolMessage } from '@ag-ui/client'
import { toolOutput } from '@callgate/core'
import type { Link, LinkedCall } from '@callgate/core/link'
import { readContent, toolMessage } from './content.js'
import { withResult } from './write-result.js'

/** Pairs a thread's calls with its tool messages, in both directions. */
export class Results {
  readonly #paired = new WeakSet<LinkedCall>()
  readonly #seen = new Set<string>()
  readonly #link: Link

  constructor(link: Link) {
    this.#link = link
  }

  /** The calls whose results the messages lack. */
  get missing(): LinkedCall[] {
    return this.#link.calls().filter((linked) => !this.#paired.has(linked))
  }

  /** Closes a call that the backend has taken back, and that needs no result. */
  withdraw(linked: LinkedCall): void {
    this.#paired.add(linked)
    linked.withdraw()
  }

  /** Whether a result has been taken. One that has must not answer a later call with the same id. */
  hasSeen(result: ToolMessage): boolean {
    return this.#seen.has(result.id)
  }

  /** Ends a call with the result that the backend or the host gave it. */
  take({ id, toolCallId, content, error }: ToolMessage): void {
    const linked = this.#link.get(toolCallId)
    if (!linked) return
    this.#seen.add(id)
    if (this.#paired.has(linked)) return
    const read = readContent(content)
    this.#paired.add(linked)
    linked.finish(error ? { error } : { result: typeof read === 'string' ? read : { parts: read } })
  }

  /** Adds the results of the calls that ended here: of front-end calls alone, or of all. */
  write(messages: Message[], which: 'local' | 'all'): Message[] {
    for (const linked of this.missing) {
      if (linked.isOpen || (which === 'local' && !linked.local)) continue
      this.#paired.add(linked)
      const call = linked.current()
      if (!call || this.#link.get(linked.id) !== linked) continue
      const result = toolMessage(`${call.key}-result`, call.id, toolOutput(call))
      this.#seen.add(result.id)
      messages = withResult(messages, result)
    }
    return messages
  }
}
