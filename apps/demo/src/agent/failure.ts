import { ProviderError } from '@callgate/adapters/openai'
import type { Keys } from '../models/endpoint.js'

const ADVICE: Record<number, string> = {
  401: 'Check the API key under Model.',
  403: 'Check the API key under Model.',
  404: 'Check the base URL and the model’s name under Model.',
  429: 'Wait a moment, then retry.',
}

/** Shorter than any real key. Hiding one like "a" would only garble the message. */
const MIN_KEY_LENGTH = 6

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Why a turn failed, and what to do. It is saved with the chat, so a key that a provider echoes is hidden. */
export function describeFailure(error: unknown, keys: Keys): string {
  return [...keys.values()]
    .filter((key) => key.length >= MIN_KEY_LENGTH)
    .reduce((text, key) => text.replaceAll(key, '[your key]'), explain(error))
}

function explain(error: unknown): string {
  // When a stream throws, `ingest` rejects with what it threw as the cause.
  if (!(error instanceof Error && error.name === 'IngestError')) return messageOf(error)
  const { cause } = error
  if (!(cause instanceof ProviderError)) return `The reply broke off before it was complete: ${error.message}`
  const advice = ADVICE[cause.status ?? 0]
  return advice ? `${cause.message}\n${advice}` : cause.message
}
