import { isWaiting, type Call, type CallFields } from '../calls/call.js'
import type { Limits } from '../calls/limits.js'
import { amended, isOverdue } from '../calls/reduce.js'
import type { Words } from '../calls/words.js'
import type { Calls } from '../store/calls.js'
import type { GateClient } from '../store/client.js'
import { accepted, refused, unavailable } from '../store/receipts.js'
import type { Catalog } from './catalog.js'
import { stale } from './check-answer.js'
import type { Deadlines } from './deadlines.js'
import { checkEdit } from './edit.js'
import { draftEchoMasker, maskDraft } from './mask-draft.js'

interface Needs {
  calls: Pick<Calls, 'commit' | 'step' | 'now'>
  limits: Limits
  toolOf: Catalog['toolOf']
  nextDeadline: Deadlines['next']
  previewOf(call: Call): Promise<CallFields['preview']>
}

/** For a tool with no preview: its words for an edit, where they have changed. 70 typed for €70 may mean cents. */
function rewording(before: Words, { summary, fields = {} }: Words): CallFields['preview'] {
  const lines = Object.entries(fields).flatMap(([name, { label = name, text }]) =>
    text && text !== before.fields?.[name]?.text && !summary?.includes(text) ? [`${label}: ${text}`] : [],
  )
  if (summary && summary !== before.summary) lines.push(summary)
  return lines.length ? { text: lines.join('\n') } : undefined
}

/** Makes `setDraft`, which keeps a person's unsent edit or reply on its call. */
export function createSetDraft({
  calls,
  limits,
  toolOf,
  nextDeadline,
  previewOf,
}: Needs): NonNullable<GateClient['setDraft']> {
  async function showPreview(call: Call, draft: string): Promise<void> {
    const tool = toolOf(call)
    if (!tool?.preview && !tool?.describe && !tool?.fields) return
    const edit = await checkEdit(tool, call, draft, limits)
    if (edit?.error) return
    const draftPreview = edit
      ? ((await previewOf({ ...call, ...edit.shown })) ?? rewording(call, edit.shown))
      : call.preview
    if (draftPreview)
      await calls.step(call.key, (now) =>
        now.draft === call.draft
          ? amended(now, { draftPreview: draftEchoMasker(call, draft)(draftPreview) })
          : undefined,
      )
  }

  return async (key, draft) => {
    if (draft !== null && (typeof draft !== 'string' || draft.length > limits.argumentSize))
      return refused('invalid', `A draft is text of at most ${limits.argumentSize} characters, or null.`)
    return calls
      .commit(key, (call) => {
        if (!isWaiting(call) || isOverdue(call, calls.now()) || !(call.prompt || call.editable))
          return undefined
        if (draft === null) return amended(call, { draft: undefined, draftPreview: undefined })
        const deadline = call.deadlineFixed ? call.deadline : (nextDeadline() ?? call.deadline)
        return amended(call, { draft: maskDraft(call, draft), draftPreview: undefined, deadline })
      })
      .then((call) => {
        if (call?.status === 'pending' && draft !== null) void showPreview(call, draft)
        return call ? accepted() : stale()
      }, unavailable)
  }
}
