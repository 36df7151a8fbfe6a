import { isSameJson } from '@callgate/core/adapter'
import { isRecord } from '@callgate/core/internal'
import type { Link, LinkedCall } from '@callgate/core/link'
import type { Terminals } from './terminals.js'
import { argumentsOf, blocksOf, diffsOf, startOf, textOf, updated, type ToolCall } from './tool-call.js'

const identityOf = ({ name, kind }: ToolCall): unknown => [name ?? null, kind ?? null]
const substanceOf = (call: ToolCall): unknown => [identityOf(call), argumentsOf(call), diffsOf(call)]

/** One of an agent's calls. ACP describes a call a piece at a time, and may take any piece back. */
export class AgentCall {
  /** All that the agent has said of it. */
  fields: ToolCall
  card: LinkedCall
  /** The agent took its question back, as when another client has answered. */
  isWithdrawn = false
  #revised = new AbortController()
  #isWhole = false
  #shownText = ''

  constructor(
    private readonly host: { link: Link; terminals: Terminals; agent: string },
    first: ToolCall,
  ) {
    this.fields = updated(undefined, first)
    this.card = host.link.start(startOf(this.fields, host.agent))
  }

  /** Aborts when the call is no longer the one that its question shows. */
  get revised(): AbortSignal {
    return this.#revised.signal
  }

  /** Takes what the agent now says the call is. */
  describe(update: ToolCall): void {
    const before = this.fields
    const after = (this.fields = updated(before, update))
    if (this.card.isSent) return
    const isOutdated = this.card.isAsked
      ? !isSameJson(substanceOf(before), substanceOf(after))
      : this.#isWhole && !isSameJson(identityOf(before), identityOf(after))
    if (isOutdated && this.card.isOpen) this.#replaceCard()
    if (this.#isWhole) return
    this.card.correct(startOf(after, this.host.agent))
    this.card.apply({ type: 'partial', args: argumentsOf(after) })
  }

  /** Fixes the arguments, for a question or because the call has begun. */
  fix(): LinkedCall {
    this.#isWhole = true
    if (!this.card.isAsked)
      this.card.end(argumentsOf(this.fields), { summary: this.fields.title ?? undefined })
    return this.card
  }

  /** Shows how the call is going. */
  report({ status, content, _meta }: ToolCall): void {
    const { terminals } = this.host
    if (status && status !== 'pending') this.fix()
    // Agents that run commands themselves send the output in this extension.
    const printed = _meta?.terminal_output
    if (isRecord(printed) && typeof printed.data === 'string')
      terminals.write(String(printed.terminal_id), printed.data)
    for (const id of this.#terminalIds()) terminals.attach(id, (text) => this.#print(text))

    if (status === 'completed' || status === 'failed') return this.#finish(status)
    if (!content || this.fields.status !== 'in_progress') return
    // Each update replaces the content, so only what is new is printed.
    const text = textOf(blocksOf(this.fields))
    this.#print(text.startsWith(this.#shownText) ? text.slice(this.#shownText.length) : `\n${text}`)
    this.#shownText = text
  }

  #replaceCard(): void {
    this.#revised.abort()
    this.card.withdraw()
    this.#revised = new AbortController()
    this.#isWhole = false
    this.card = this.host.link.start(startOf(this.fields, this.host.agent))
  }

  #terminalIds(): string[] {
    return (this.fields.content ?? []).flatMap((item) => item.terminalId ?? [])
  }

  #print(text: string): void {
    if (text && (this.card.isSent || !this.card.isAsked) && this.card.isOpen)
      this.fix().apply({ type: 'output', text })
  }

  #finish(status: 'completed' | 'failed'): void {
    const { rawOutput } = this.fields
    const printed = this.#terminalIds().map(this.host.terminals.tail).join('')
    const content = [...blocksOf(this.fields), ...(printed ? [{ type: 'text', text: printed }] : [])]
    const diffs = diffsOf(this.fields)
    if (status === 'completed') {
      const result = content.length ? { content } : (rawOutput ?? (diffs.length ? { diffs } : undefined))
      return this.card.finish({ result, status: this.isWithdrawn ? 'succeeded' : undefined })
    }
    const raw = typeof rawOutput === 'string' ? rawOutput : JSON.stringify(rawOutput)
    this.card.finish({ error: textOf(content) || raw || '' })
  }
}
