import { isRecord } from '@callgate/core/internal'
import { argumentText, objectValue } from '../wire/argument-text.js'
import { cureContent, mapSame, mendWith, withField, type ContentVisitor } from '../wire/mend.js'
import { trimmedName } from '../wire/names.js'
import { MEDIA_RULES, split, toPart, type GeminiContent, type GeminiPart } from './parts.js'

type Response = NonNullable<GeminiPart['functionResponse']>

const mapParts = (content: GeminiContent, change: (part: GeminiPart) => GeminiPart): GeminiContent =>
  withField(content, 'parts', content.parts && mapSame(content.parts, change))

/** Gemini reads a `$ref` in a response as the name of one of its media, and refuses any other, such as a schema's. */
function hasStrayRef({ response, parts }: Response): boolean {
  const names = new Set<unknown>(
    parts?.map(
      ({ inlineData, fileData }) => ((inlineData ?? fileData) as { displayName?: string })?.displayName,
    ),
  )
  const nodes = new Set<object>([response!])
  for (const node of nodes) {
    if ('$ref' in node && typeof node.$ref === 'string' && !names.has(node.$ref)) return true
    for (const value of Object.values(node)) if (typeof value === 'object' && value) nodes.add(value)
  }
  return false
}

function soundResponse(result: Response): Response['response'] {
  const response = isRecord(result.response) ? result.response : { output: result.response ?? '' }
  if (!hasStrayRef({ ...result, response })) return response
  return { [response.error ? 'error' : 'output']: argumentText(result.response) }
}

// A response's name is cured as its call's is, so the two still pair.
function curePart(part: GeminiPart): GeminiPart {
  const { functionCall: call, functionResponse: result } = part
  if (call) {
    const named = withField(call, 'name', trimmedName(call.name))
    return withField(
      part,
      'functionCall',
      call.args == null ? named : withField(named, 'args', objectValue(call.args)),
    )
  }
  if (!result) return part
  const named = withField(result, 'name', trimmedName(result.name))
  return withField(part, 'functionResponse', withField(named, 'response', soundResponse(result)))
}

function visitResponse(given: Response, visitor: ContentVisitor): Response {
  let response = given.response!
  for (const [key, value] of Object.entries(response))
    if (typeof value === 'string') response = withField(response, key, visitor.text(value))
  const notes: string[] = []
  const parts = mapSame(given.parts ?? [], (media) => {
    const part = toPart(media)
    const cured = part.type === 'text' ? part : visitor.media(part)
    if (cured === part) return media
    const [note, [written]] = split([cured])
    if (!written) return void notes.push(note)
    return { ...media, inlineData: { ...media.inlineData, ...written.inlineData } }
  })
  if (notes.length === 0)
    return withField(withField(given, 'response', response), 'parts', given.parts && parts)
  const key = ['error', 'output'].find((name) => typeof response[name] === 'string') ?? 'omitted'
  const { parts: _all, ...rest } = given
  const text = [response[key] ?? '', ...notes].filter(Boolean).join('\n')
  return { ...rest, response: { ...response, [key]: text }, ...(parts.length > 0 && { parts }) }
}

const visitContent = (content: GeminiContent, visitor: ContentVisitor): GeminiContent =>
  mapParts(content, (part) => {
    if (part.inlineData) visitor.other(toPart(part))
    return withField(
      part,
      'functionResponse',
      part.functionResponse && visitResponse(part.functionResponse, visitor),
    )
  })

/** Cures what Gemini refuses in a saved call or result. */
export const mendGemini: (contents: readonly GeminiContent[]) => Map<number, GeminiContent> = mendWith(
  (contents) => contents.map((content) => mapParts(content, curePart)),
  cureContent(MEDIA_RULES, visitContent),
)
