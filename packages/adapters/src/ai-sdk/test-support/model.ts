import * as mocks from 'ai/test'

export interface ScriptedCall {
  name: string
  input?: unknown
  id?: string
}
/** A piece of a reply: text, a call, a raw stream part, or something to wait for. */
export type Piece = string | ScriptedCall | { raw: object } | Promise<unknown>

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }

/** Throws where a provider would answer 400: each call has exactly one result, right after it. */
export function assertSound(prompt: any[]): void {
  let owed: string[] = []
  const providers = new Set<string>()
  for (const { role, content } of [...prompt, { role: 'user', content: [] }]) {
    const parts = Array.isArray(content) ? content : []
    if (role === 'tool') {
      for (const { toolCallId } of parts.filter((part) => part.type === 'tool-result')) {
        if (providers.has(toolCallId)) continue
        if (!owed.includes(toolCallId)) throw new Error(`The result for ${toolCallId} answers no call.`)
        owed.splice(owed.indexOf(toolCallId), 1)
      }
      continue
    }
    for (const part of parts) if (part.providerExecuted) providers.add(part.toolCallId)
    if (owed.length > 0) throw new Error(`No result for ${owed}.`)
    owed = parts
      .filter((part) => part.type === 'tool-call' && !part.providerExecuted)
      .map((part) => part.toolCallId)
  }
}

/** A model that gives these replies in turn, then says "Done." */
export function scriptedModel(replies: Piece[][] | ((turn: number) => Piece[])) {
  const prompts: any[][] = []
  let calls = 0

  async function* reply(pieces: Piece[]): AsyncGenerator<any> {
    let called = false
    for (const piece of pieces) {
      if (piece instanceof Promise) await piece
      else if (typeof piece === 'string') {
        yield { type: 'text-start', id: 't' }
        yield { type: 'text-delta', id: 't', delta: piece }
        yield { type: 'text-end', id: 't' }
      } else if ('raw' in piece) yield piece.raw
      else {
        const { name: toolName, id = `call_${++calls}` } = piece
        const input = JSON.stringify(piece.input ?? {})
        yield { type: 'tool-input-start', id, toolName }
        for (let at = 0; at < input.length; at += 16)
          yield { type: 'tool-input-delta', id, delta: input.slice(at, at + 16) }
        yield { type: 'tool-input-end', id }
        yield { type: 'tool-call', toolCallId: id, toolName, input }
        called = true
      }
    }
    yield { type: 'finish', finishReason: { unified: called ? 'tool-calls' : 'stop' }, usage }
  }

  function next(prompt: any[]): AsyncGenerator<any> {
    assertSound(prompt)
    const turn = prompts.push(prompt) - 1
    return reply((typeof replies === 'function' ? replies(turn) : replies[turn]) ?? ['Done.'])
  }

  const model = new mocks.MockLanguageModelV3({
    doStream: async ({ prompt }) => ({ stream: (ReadableStream as any).from(next(prompt)) }),
    async doGenerate({ prompt }) {
      const parts: any[] = []
      for await (const part of next(prompt)) parts.push(part)
      const content = parts.filter((part) => part.type === 'tool-call')
      return { content, finishReason: parts.at(-1).finishReason, usage: usage as any, warnings: [] }
    },
  })

  /** The tool results in the latest prompt, as text. */
  const results = (): string[] =>
    (prompts.at(-1) ?? [])
      .filter((message) => message.role === 'tool')
      .flatMap((message) => message.content)
      .filter((part) => part.type === 'tool-result')
      .map(
        ({ output }) =>
          output.reason ?? (typeof output.value === 'string' ? output.value : JSON.stringify(output.value)),
      )

  return { model, prompts, results }
}

/** A promise, and the function that resolves it. */
export function latch(): { opened: Promise<void>; open(): void } {
  let open!: () => void
  return { opened: new Promise<void>((resolve) => (open = resolve)), open }
}
