import { argumentText } from '../wire/argument-text.js'
import { SENT_TWICE, writtenArgs, type Draft, type Drafts } from '../wire/drafts.js'
import { trimmedName } from '../wire/names.js'
import { ProviderError } from '../wire/provider-error.js'
import type { Reader, ReadOptions } from '../wire/reader.js'
import { idField } from './history.js'
import { createPartialArgs, type PartialArg, type PartialArgs } from './partial-args.js'
import type { GeminiContent, GeminiPart } from './parts.js'

interface Part extends GeminiPart {
  functionCall?: GeminiPart['functionCall'] & { partialArgs?: PartialArg[]; willContinue?: boolean }
  executableCode?: { id?: string; language?: string; code?: string }
  codeExecutionResult?: { id?: string; outcome?: string; output?: string }
  toolCall?: { id?: string; toolType?: string; args?: unknown }
  toolResponse?: { id?: string; response?: unknown }
}

interface Chunk {
  candidates?: {
    index?: number
    content?: { parts?: Part[] }
    finishReason?: string
    finishMessage?: string
  }[]
  promptFeedback?: { blockReason?: string; blockReasonMessage?: string }
  usageMetadata?: unknown
  modelVersion?: string
}

interface Entry {
  part: Part
  draft?: Draft
}

interface OpenCall extends Entry {
  draft: Draft
  partial: PartialArgs
  /** The arguments, if they came as one value. */
  given?: string
}

/** The model tried to call a tool, and Gemini withheld the call. Without an error, the reply would be silence. */
const FAILED_CALL = /^(MALFORMED_FUNCTION_CALL|UNEXPECTED_TOOL_CALL|MISSING_THOUGHT_SIGNATURE)$/

/** Gemini stopped the reply for what it held. */
const REFUSED = /SAFETY|RECITATION|PROHIBITED_CONTENT|BLOCKLIST|SPII|MODEL_ARMOR/

const isPlainText = (part: Part): boolean =>
  part.text !== undefined && Object.keys(part).every((key) => key === 'text' || key === 'thought')

/** Reads the first candidate of a Gemini reply, streamed or whole. */
export function createGeminiReader(
  drafts: Drafts,
  { onText, onReasoning }: ReadOptions,
): Reader<GeminiContent> {
  const entries: Entry[] = []
  const open: OpenCall[] = []
  const running: Entry[] = []

  function close({ draft, partial, given = '' }: OpenCall): void {
    if (draft.state === 'dropped') return
    if (!draft.hasText) return drafts.end(draft, given)
    const { rest, whole } = partial.close()
    drafts.delta(draft, rest)
    drafts.end(draft, whole)
    if (given !== '{}') drafts.end(draft, given)
  }

  function stream({ draft, partial }: OpenCall, args: PartialArg[]): void {
    try {
      for (const arg of args) if (draft.state !== 'dropped') drafts.delta(draft, partial.add(arg))
    } catch (error) {
      drafts.fail(draft, `${(error as Error).message}. Call again.`)
    }
  }

  function readCall(
    part: Part,
    { id, name, args, partialArgs, willContinue }: NonNullable<Part['functionCall']>,
  ): void {
    const sameId = id ? open.findLast((call) => call.part.functionCall?.id === id) : undefined
    let call = name
      ? sameId?.draft.name === trimmedName(name)
        ? sameId
        : undefined
      : (sameId ?? open.at(-1))
    if (!call) {
      // A bare `{}` only closes a call. Arguments with no call to take them must not vanish.
      if (!name && !args && !partialArgs?.length) return
      call = { part: { ...part }, draft: drafts.start(id, name), partial: createPartialArgs() }
      entries.push(call)
      open.push(call)
    }
    if (part.thoughtSignature) call.part.thoughtSignature ??= part.thoughtSignature
    if (args) {
      const text = argumentText(args)
      if (!call.given || call.given === '{}') call.given = text
      else if (text !== call.given && text !== '{}') drafts.fail(call.draft, SENT_TWICE)
    }
    if (partialArgs) stream(call, partialArgs)
    // A cut stream closes its call too, with whatever values it had.
    if (willContinue || (reader.finishReason && reader.finishReason !== 'STOP' && !args)) return
    open.splice(open.lastIndexOf(call), 1)
    close(call)
  }

  function readBuiltIn(part: Part): Entry {
    const { executableCode: code, codeExecutionResult: outcome, toolCall, toolResponse } = part
    const entry: Entry = { part }
    if (code || toolCall) {
      // These ids restart with each reply, and the result comes in the same one.
      entry.draft = drafts.startRemote(undefined, toolCall?.toolType?.toLowerCase() ?? 'code_execution')
      drafts.end(
        entry.draft,
        argumentText(code ? { language: code.language, code: code.code } : toolCall?.args),
      )
      running.push(entry)
    } else if (outcome || toolResponse) {
      const id = (outcome ?? toolResponse)?.id
      const at = running.findIndex(({ part }) => (part.executableCode ?? part.toolCall)?.id === id)
      const [call] = running.splice(Math.max(at, 0), 1)
      const failed = outcome?.outcome !== undefined && outcome.outcome !== 'OUTCOME_OK'
      const error = failed ? outcome.output || outcome.outcome : undefined
      if (call) drafts.report(call.draft!.ref, outcome ? outcome.output : toolResponse?.response, error)
    }
    return entry
  }

  function readPart(part: Part): void {
    if (part.functionCall) return readCall(part, part.functionCall)
    if (part.text) (part.thought ? onReasoning : onText)?.(part.text)
    const last = entries.at(-1)?.part
    // A part with a signature goes back as it came, so only plain text is joined.
    if (!isPlainText(part)) entries.push(readBuiltIn(part))
    else if (last && isPlainText(last) && !last.thought === !part.thought) last.text += part.text!
    else if (part.text) entries.push({ part: { ...part } })
  }

  const reader: Reader<GeminiContent> = {
    read({ candidates, promptFeedback, usageMetadata, modelVersion }: Chunk) {
      if (modelVersion) reader.textOnly ??= /gemini-[12]\./.test(modelVersion)
      const { blockReason, blockReasonMessage } = promptFeedback ?? {}
      if (blockReason)
        throw new ProviderError(blockReasonMessage ?? `Gemini blocked the prompt (${blockReason}).`)
      for (const { index, content, finishReason, finishMessage } of candidates ?? []) {
        if (Number(index)) continue
        if (finishReason && finishReason !== 'FINISH_REASON_UNSPECIFIED') reader.finishReason = finishReason
        for (const part of content?.parts ?? []) readPart(part)
        if (FAILED_CALL.test(finishReason ?? ''))
          throw new ProviderError(finishMessage ?? `Gemini could not make the call (${finishReason}).`)
      }
      return !!(candidates ?? promptFeedback ?? usageMetadata)
    },
    finish() {
      for (const { draft } of running) drafts.abandon(draft!)
      if (REFUSED.test(reader.finishReason ?? '')) drafts.refuse()
      if (reader.finishReason !== 'STOP') return
      for (const call of open) if (!call.partial.waiting()) close(call)
      drafts.endUnsure()
    },
    reply() {
      const parts = entries.flatMap((entry): GeminiPart[] => {
        const { part, draft } = entry
        if (draft?.leftOut) return []
        if (!draft || draft.remote) return running.includes(entry) ? [] : [{ ...part }]
        return [
          { ...part, functionCall: { ...idField(draft.id), name: draft.name, args: writtenArgs(draft) } },
        ]
      })
      return parts.some((part) => !part.thought && part.text !== '') ? [{ role: 'model', parts }] : []
    },
  }
  return reader
}
