import { argumentText, objectText } from '../wire/argument-text.js'
import { cureContent, mapSame, mendWith, withField, type ContentVisitor, type Cure } from '../wire/mend.js'
import { BLANK_SCREEN, type BuiltInItem } from './responses-built-ins.js'
import { ID_LENGTH, isToolOutput, type ResponsesItem } from './responses-items.js'
import { toInput, toPart, type InputPart } from './responses-parts.js'
import { createNameCure, MEDIA_RULES } from './rules.js'

const cureCalls: Cure<ResponsesItem> = (items) => {
  const cureName = createNameCure(() => items.map((item) => isToolOutput(item) && item.output))
  return items.map((item) => {
    if (item.type === 'custom_tool_call')
      return withField(withField(item, 'name', cureName(item.name)), 'input', argumentText(item.input))
    if (item.type !== 'function_call') return item
    return withField(withField(item, 'name', cureName(item.name)), 'arguments', objectText(item.arguments))
  })
}

/** OpenAI refuses a computer call whose safety checks nobody acknowledged. Only a person may, so the checks go instead. */
const dropOpenChecks: Cure<ResponsesItem> = (items) => {
  const acknowledged = new Set(
    items.flatMap((item) => (item as BuiltInItem).acknowledged_safety_checks?.map(({ id }) => id) ?? []),
  )
  return items.map((item) => {
    const checks = (item as BuiltInItem).pending_safety_checks
    if (!checks || checks.every(({ id }) => acknowledged.has(id))) return item
    return { ...item, pending_safety_checks: checks.filter(({ id }) => acknowledged.has(id)) }
  })
}

const NEEDS_NO_ID = /^(message|reasoning|(function|custom_tool)_call(_output)?)$/

/** Proxies give items ids of hundreds of characters, which OpenAI refuses. A call still pairs by its `call_id`. */
const dropLongItemIds: Cure<ResponsesItem> = (items) =>
  items.map((item) => {
    const { id, type = 'message' } = item as BuiltInItem
    if (typeof id !== 'string' || (id && id.length <= ID_LENGTH) || !NEEDS_NO_ID.test(type)) return item
    const { id: _long, ...rest } = item as BuiltInItem
    return rest as ResponsesItem
  })

/** Cures what a reply may hold as it comes, once it stands beside its results. */
export const cureReply: Cure<ResponsesItem> = (items) => dropLongItemIds(dropOpenChecks(items))

function visitInput(input: InputPart, visitor: ContentVisitor): InputPart {
  if (input.type === 'input_text') return withField(input, 'text', visitor.text(argumentText(input.text)))
  const part = toPart(input)
  // OpenAI takes more kinds of file than Callgate writes.
  if (part.type === 'text' || (part.type === 'file' && (part.url || part.mimeType !== 'application/pdf')))
    return input
  const cured = visitor.media(part)
  if (cured === part) return input
  const written = toInput(cured)
  if (written.type !== 'input_image' || input.type !== 'input_image') return written
  return { ...input, image_url: written.image_url }
}

function visitScreenshot(item: BuiltInItem, visitor: ContentVisitor): BuiltInItem {
  const output = item.output as { image_url?: string } | undefined
  // A blank is what stands in for a screenshot that has no room, so it cannot be turned away itself.
  if (typeof output?.image_url !== 'string' || output.image_url === BLANK_SCREEN) return item
  const cured = visitInput({ type: 'input_image', image_url: output.image_url, detail: 'auto' }, visitor)
  const url = cured.type === 'input_image' ? cured.image_url : BLANK_SCREEN
  return withField(item, 'output', withField(output, 'image_url', url))
}

function visitItem(item: ResponsesItem, visitor: ContentVisitor): ResponsesItem {
  if ((item as BuiltInItem).type === 'computer_call_output')
    return visitScreenshot(item as BuiltInItem, visitor) as ResponsesItem
  if (isToolOutput(item)) {
    const { output } = item
    const isParts = Array.isArray(output) && output.every((input) => /^input_/.test(input?.type))
    const cured = isParts
      ? mapSame(output, (input) => visitInput(input, visitor))
      : visitor.text(argumentText(output))
    return withField(item, 'output', cured)
  }
  if ('role' in item && item.role === 'user' && Array.isArray(item.content))
    for (const input of item.content) visitor.other(toPart(input))
  return item
}

/** Cures what OpenAI refuses in a saved call or result. */
export const mendResponses: (items: readonly ResponsesItem[]) => Map<number, ResponsesItem> =
  /* @__PURE__ */ mendWith(cureCalls, cureReply, /* @__PURE__ */ cureContent(MEDIA_RULES, visitItem))
