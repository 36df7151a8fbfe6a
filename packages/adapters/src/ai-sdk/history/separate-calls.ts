import { uniqueIds } from '@callgate/core/adapter'
import type { LanguageModelMiddleware } from 'ai'

type Reply<Wrap extends 'wrapGenerate' | 'wrapStream'> = Awaited<
  ReturnType<NonNullable<LanguageModelMiddleware[Wrap]>>
>
type Content = Reply<'wrapGenerate'>['content']
type StreamPart = Reply<'wrapStream'>['stream'] extends ReadableStream<infer Part> ? Part : never

/** A whole reply, with an id of its own for each call that the app runs. */
export function separateCalls(content: Content): Content {
  const claimId = uniqueIds()
  return content.map((part) =>
    part.type === 'tool-call' && !part.providerExecuted
      ? { ...part, toolCallId: claimId(part.toolCallId) }
      : part,
  )
}

/** The same for a streamed reply. Calls that share an id are taken to end in the order that they started. */
export function separateStreamedCalls(): TransformStream<StreamPart, StreamPart> {
  const claimId = uniqueIds()
  const started = new Map<string, string[]>()

  function rename(part: StreamPart): StreamPart {
    switch (part.type) {
      case 'tool-input-start': {
        if (part.providerExecuted) return part
        const id = claimId(part.id)
        started.set(part.id, [...(started.get(part.id) ?? []), id])
        return { ...part, id }
      }
      case 'tool-input-delta':
      case 'tool-input-end':
        return { ...part, id: started.get(part.id)?.at(-1) ?? part.id }
      case 'tool-call':
        if (part.providerExecuted) return part
        return { ...part, toolCallId: started.get(part.toolCallId)?.shift() ?? claimId(part.toolCallId) }
      default:
        return part
    }
  }

  return new TransformStream({ transform: (part, controller) => controller.enqueue(rename(part)) })
}
