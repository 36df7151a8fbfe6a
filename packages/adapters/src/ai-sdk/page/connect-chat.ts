import type { Gate } from '@callgate/core'
import { DefaultChatTransport, type AbstractChat, type ChatInit, type UIMessage } from 'ai'
import { createConnection, type Connection } from './connection.js'
import { gateTransport } from './transport.js'

/** What `useChat` subscribes through. */
interface Subscriptions {
  '~registerMessagesCallback'(onChange: () => void): () => void
  '~registerStatusCallback'(onChange: () => void): () => void
}

/** What `connectChat` takes beside the options of `Chat`. */
export interface ConnectChatOptions {
  /** How many calls in a row the page may answer with no person. The next one asks. Default: 20. */
  maxAutomaticAnswers?: number
}

/** A chat whose tool calls go through a gate. */
export type GatedChat<Chat> = Chat & {
  readonly gate: Gate
  /** The key for `<ToolCall>` of a part of this chat's messages. Undefined unless it is a tool part. */
  callKey(part: object): string | undefined
}

const chats = new WeakMap<Gate, GatedChat<AbstractChat<UIMessage> & Subscriptions>>()

/**
 * Makes the chat for a gate's conversation, to give to `useChat({ chat })`. `Chat` is the class from
 * `@ai-sdk/react`. It works with no component mounted. A gate has one chat: calling this again returns it.
 *
 * Once every call of a step is answered, one request goes, with the body and headers of the last; if it fails,
 * the cards offer Retry. So the app needs `sendAutomaticallyWhen` only for answers that it adds itself.
 * Regenerating or editing a message withdraws its calls. Only a person answers a question in saved messages.
 */
export function connectChat<Class extends new (init: never) => Subscriptions>(
  gate: Gate,
  // The types come from the class, because `@ai-sdk/react` often has a copy of `ai` of its own.
  Chat: Class,
  options?: ConstructorParameters<Class>[0] & ConnectChatOptions,
): GatedChat<InstanceType<Class>>
export function connectChat(
  gate: Gate,
  Chat: new (init: ChatInit<UIMessage>) => Subscriptions,
  options: ChatInit<UIMessage> & ConnectChatOptions = {},
): GatedChat<Subscriptions> {
  const {
    maxAutomaticAnswers = 20,
    transport = new DefaultChatTransport(),
    sendAutomaticallyWhen,
    ...init
  } = options
  if (typeof Chat !== 'function')
    throw new TypeError(
      'connectChat makes the chat. Give it the Chat class from @ai-sdk/react, not an instance.',
    )
  if (!(maxAutomaticAnswers >= 0)) throw new TypeError('maxAutomaticAnswers must be a number, zero or more.')
  const known = chats.get(gate)
  if (known && (init.id ?? known.id) !== known.id)
    throw new Error(`This gate belongs to the chat "${known.id}". Create a gate for each conversation.`)
  if (known) return known

  const chat = new Chat({
    ...init,
    transport: gateTransport(gate, transport, (): Connection => connection),
    sendAutomaticallyWhen: (state) => connection.isQuiet() && (sendAutomaticallyWhen?.(state) ?? false),
  }) as AbstractChat<UIMessage> & Subscriptions
  // A chat that could not be followed would show no question and deliver no answer.
  if (!chat['~registerMessagesCallback'] || !chat['~registerStatusCallback'])
    throw new TypeError('This Chat class does not report its changes. Use Chat from @ai-sdk/react.')
  const connection = createConnection(gate, chat, maxAutomaticAnswers)
  chat['~registerMessagesCallback'](connection.sync)
  chat['~registerStatusCallback'](connection.sync)
  connection.sync()

  const abort = chat.stop
  chat.stop = () => {
    const aborted = abort()
    connection.stop()
    return aborted
  }
  const gated = Object.assign(chat, { gate, callKey: connection.keyOf })
  chats.set(gate, gated)
  return gated
}
