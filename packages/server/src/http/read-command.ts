import { isRecord } from '@callgate/core/internal'
import { PROTOCOL_VERSION, type Command } from '../protocol.js'
import { Refusal } from './refusal.js'

type Fields = Record<string, unknown>

/** Well short of what overflows the stack in `JSON.stringify` and `structuredClone`. */
const MAX_DEPTH = 512

const ABOUT_A_CALL: unknown[] = ['respond', 'reply', 'setDraft', 'complete']

const decoder = new TextDecoder()

const invalid = (reason: string): Refusal => new Refusal(400, 'invalid', reason)

/** Browsers say where a request comes from. A client that says nothing is not a browser, and has no ambient cookies. */
function isCrossOrigin({ headers, url }: Request, origins: readonly string[]): boolean {
  const origin = headers.get('origin')
  if (origin !== null && origins.includes(origin)) return false
  const site = headers.get('sec-fetch-site')
  if (site !== null) return site !== 'same-origin'
  if (origin === null) return false
  return !URL.canParse(origin) || new URL(origin).host !== (headers.get('host') ?? new URL(url).host)
}

/** Refuses a POST that another site could have made a browser send. */
export function refuseForgery(request: Request, origins: readonly string[]): void {
  if (isCrossOrigin(request, origins)) {
    throw new Refusal(
      403,
      'locked',
      'Requests from another origin are refused. To allow one, add it to `origins`.',
    )
  }
  // No form can send this type, and no script on another origin can without a preflight.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new Refusal(415, 'invalid', 'Send the command with Content-Type: application/json.')
  }
}

/** Hears how long a body is, before that much of it is held. It throws to refuse the body. */
type OnSize = (bytes: number) => void

const cutShort = (): Promise<never> => Promise.reject(invalid('The body was cut short.'))

async function readChunks({ body }: Request, onSize: OnSize): Promise<Uint8Array> {
  const reader = body?.getReader()
  const chunks: Uint8Array[] = []
  for (let bytes = 0; reader;) {
    const { done, value } = await reader.read().catch(cutShort)
    if (done) break
    onSize((bytes += value.byteLength))
    chunks.push(value)
  }
  return Buffer.concat(chunks)
}

async function readText(request: Request, maxBytes: number, onSize: OnSize): Promise<string> {
  function checkSize(bytes: number): void {
    if (bytes <= maxBytes) return onSize(bytes)
    const reason = `The request is over the server's limit of ${maxBytes} bytes (maxBodyBytes).`
    throw new Refusal(413, 'invalid', reason)
  }
  const length = Number(request.headers.get('content-length')) || 0
  checkSize(length)
  if (request.bodyUsed)
    throw new Error('The request body has been read already. Read a clone in `authorize`.')
  const isChunked = request.headers.has('transfer-encoding')
  try {
    // HTTP holds a body to its stated length, and adapters read a whole body much faster than a stream.
    const bytes = await (length > 0 && !isChunked
      ? request.arrayBuffer().catch(cutShort)
      : readChunks(request, checkSize))
    checkSize(bytes.byteLength)
    return decoder.decode(bytes)
  } catch (error) {
    if (!(isChunked && error instanceof Refusal)) throw error
    // The rest of a chunked body stays unread, so the next request on its connection would never be reached.
    throw new Refusal(error.status, error.code, error.message, { ...error.headers, connection: 'close' })
  }
}

function checkDepth(body: Fields): void {
  let level: unknown[] = [body]
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) throw invalid(`The command nests more than ${MAX_DEPTH} levels deep.`)
    level = level.flatMap((value) => (typeof value === 'object' && value ? Object.values(value) : []))
  }
}

/** Checks a command's outline. The gate judges what is inside an answer, a mode or a rule. */
function checkCommand({ type, key, answer, reply, draft, toolId, mode, rule }: Fields): void {
  if (ABOUT_A_CALL.includes(type) || (type === 'cancel' && key !== undefined)) {
    if (typeof key !== 'string') throw invalid(`"${type}" needs the call's key.`)
    if (type === 'respond' && !(isRecord(answer) && Number.isInteger(answer.revision))) {
      throw invalid('An answer must name the revision of the call that was shown.')
    }
    if (type === 'reply' && !(isRecord(reply) && typeof reply.promptId === 'string')) {
      throw invalid('A reply must name the promptId of the prompt that was shown.')
    }
    if (type === 'setDraft' && draft !== null && typeof draft !== 'string') {
      throw invalid('"setDraft" needs a draft: text, or null to clear it.')
    }
  } else if (type === 'setMode') {
    if (![toolId, mode].every((field) => field === null || typeof field === 'string')) {
      throw invalid('"setMode" needs a toolId and a mode, each a string or null.')
    }
  } else if (type === 'revoke') {
    if (!isRecord(rule)) throw invalid('"revoke" needs a rule.')
  } else if (type !== 'cancel')
    throw invalid('The type must be respond, reply, setDraft, complete, cancel, setMode or revoke.')
}

/** Reads a POST's body, up to a limit, as a command. */
export async function readCommand(request: Request, maxBytes: number, onSize: OnSize): Promise<Command> {
  const text = await readText(request, maxBytes, onSize)
  let body: unknown
  try {
    body = JSON.parse(text)
  } catch {
    throw invalid('The body is not JSON.')
  }
  if (!isRecord(body) || body.version !== PROTOCOL_VERSION) {
    const reason = `This server takes commands with "version": ${PROTOCOL_VERSION}. Reload the page.`
    throw new Refusal(400, 'unavailable', reason)
  }
  checkCommand(body)
  checkDepth(body)
  return body as Command
}
