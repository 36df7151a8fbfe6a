import { isSameJson } from '@callgate/core/adapter'
import { isContainer } from '../long-text/print-json.js'
import { hasEscapes } from '../long-text/terminal.js'

/** One thing to show of a result. A `source` is a `data:` URL; a `url` is remote, and http or https. */
export type ResultPart = { title?: string } & (
  | { type: 'text' | 'error'; text: string }
  | { type: 'json'; value: unknown }
  | { type: 'image' | 'audio' | 'file'; source: string }
  | { type: 'remote-image'; url: URL }
  | { type: 'link'; uri: string; url?: URL; description?: string }
)

type Fields = Record<string, unknown>

const firstText = (...values: unknown[]): string | undefined =>
  values.find((value) => typeof value === 'string')

const fieldsOf = (value: unknown): Fields => (isContainer(value) ? value : {})

const MAX_URL_LENGTH = 8192

function webUrl(text: string): URL | undefined {
  if (text.length > MAX_URL_LENGTH) return
  try {
    const url = new URL(text)
    return /^https?:$/.test(url.protocol) ? url : undefined
  } catch {
    return undefined
  }
}

const DATA_URL = /^data:([\w.+-]+\/[\w.+-]+)(?:;[\w-]+=[\w-]+)*;base64,/i

/** Base64 data. Whatever is not an image or a sound is typed so that a browser can only save it. */
function dataPart(data: string, mediaType = ''): ResultPart {
  const type = /^(image|audio)\/[\w.+-]+$/.exec(mediaType.toLowerCase().split(';')[0]!)
  return type
    ? { type: type[1] as 'image' | 'audio', source: `data:${type[0]};base64,${data}` }
    : { type: 'file', source: `data:application/octet-stream;base64,${data}` }
}

function dataUrlPart(text: string): ResultPart | undefined {
  const match = DATA_URL.exec(text.slice(0, 200))
  return match ? dataPart(text.slice(match[0].length), match[1]) : undefined
}

/** An image, a sound or a file, as MCP, Theia, Anthropic, OpenAI or the AI SDK spell it. */
function mediaPart(part: Fields, type: string): ResultPart | undefined {
  const isImage = type.includes('image')
  const source = { ...part, ...fieldsOf(part.source), ...fieldsOf(part.image_url) }
  const mediaType = firstText(source.mimeType, source.mediaType, source.media_type)
  // A listing's entry may be `{ type: 'file', url, size }`, and is not a part.
  if (!mediaType && !isImage) return
  const data = firstText(source.data, source.base64data)
  const location = firstText(source.url, source.image_url, source.image)
  const inline = dataUrlPart(data ?? location ?? '')
  if (inline) return inline
  const url = webUrl(location ?? data ?? '')
  if (url) return isImage ? { type: 'remote-image', url } : { type: 'link', uri: url.href, url }
  return data === undefined ? undefined : dataPart(data, mediaType ?? 'image/png')
}

function resourcePart({ uri, text, blob, mimeType }: Fields): ResultPart | undefined {
  const title = firstText(uri)
  if (typeof text === 'string') return { type: 'text', text, title }
  return typeof blob === 'string' ? { ...dataPart(blob, firstText(mimeType)), title } : undefined
}

function contentPart(value: unknown): ResultPart | undefined {
  const part = fieldsOf(value)
  const type = firstText(part.type) ?? ''
  if (/^((in|out)put_)?text$/.test(type) && typeof part.text === 'string') {
    return { type: 'text', text: part.text }
  }
  if (type === 'error') {
    const text = firstText(part.data, part.message, part.text)
    return text === undefined ? undefined : { type, text }
  }
  if (type === 'resource') return resourcePart(fieldsOf(part.resource))
  if (type === 'resource_link' && typeof part.uri === 'string') {
    const [title, description] = [firstText(part.title, part.name), firstText(part.description)]
    return { type: 'link', uri: part.uri, url: webUrl(part.uri), title, description }
  }
  if (!/^(input_)?image([_-](url|data))?$|^(audio|media|file(-data)?)$/.test(type)) return
  const media = mediaPart(part, type)
  return media && { ...media, title: firstText(part.name, part.filename) }
}

const PART_KEY =
  /^(type|text|data|base64data|source|image(_url)?|url|uri|resource|(file)?name|(mime|media)_?type|annotations|_meta)$/i

/** Outside an envelope, a record with further fields is the tool's own data, and all of it is shown. */
const isBarePart = (value: unknown): boolean =>
  !!contentPart(value) && Object.keys(fieldsOf(value)).every((key) => PART_KEY.test(key))

const asJson = (value: unknown): ResultPart => ({ type: 'json', value })

/** A list's content parts. One that is not understood is shown as JSON, and so is a list of none. */
function listParts(list: unknown): ResultPart[] | undefined {
  if (!Array.isArray(list) || !list.some(contentPart)) return
  return list.map((item) => contentPart(item) ?? asJson(item))
}

/** Splits a tool's result into what to show. Whatever is not recognised is shown as JSON. */
export function resultParts(result: unknown): ResultPart[] {
  if (result === undefined) return []
  if (typeof result === 'string') return [dataUrlPart(result) ?? { type: 'text', text: result }]
  if (Array.isArray(result)) return (result.every(isBarePart) && listParts(result)) || [asJson(result)]

  const fields = fieldsOf(result)
  if (fields.type === 'content') return listParts(fields.value) ?? [asJson(result)]
  const listKey = Array.isArray(fields.content) ? 'content' : 'parts'
  const list = fields[listKey]
  const parts = Array.isArray(list) && list.length === 0 ? [] : listParts(list)
  if (!parts) {
    const single = isBarePart(result) ? contentPart(result) : undefined
    return [single ?? asJson(result)]
  }

  const { [listKey]: _list, isError, structuredContent, _meta, ...rest } = fields
  if (structuredContent !== undefined && !parts.some((part) => repeats(part, structuredContent))) {
    parts.push(asJson(structuredContent))
  }
  if (Object.keys(rest).length > 0) parts.push(asJson(rest))
  if (isError !== true) return parts
  if (!parts.some((part) => part.type === 'text')) return [{ type: 'error', text: '' }, ...parts]
  return parts.map((part) => (part.type === 'text' ? { ...part, type: 'error' } : part))
}

/** Takes a terminal's text out of a record such as `{ stdout, exitCode }`, so that it has its lines and colours. */
export function withTerminalParts(part: ResultPart): ResultPart[] {
  if (part.type !== 'json' || !isContainer(part.value) || Array.isArray(part.value)) return [part]
  const parts: ResultPart[] = []
  const rest = Object.entries(part.value).filter(
    ([title, text]) =>
      !(typeof text === 'string' && hasEscapes(text) && parts.push({ type: 'text', title, text })),
  )
  if (!parts.length) return [part]
  return rest.length ? [...parts, asJson(Object.fromEntries(rest))] : parts
}

/** MCP servers send structured content twice: as itself, and as JSON in a text part. */
function repeats(part: ResultPart, value: unknown): boolean {
  try {
    return part.type === 'text' && isSameJson(JSON.parse(part.text), value)
  } catch {
    return false
  }
}
